import type { ReactNode } from 'react';
import { boundsOf, grown } from '../../geometry/rect.ts';
import { bodyOf } from '../../scene/body.ts';
import type { Scene } from '../../scene/scene.ts';
import { Sprite } from '../../ui/stage/layers/Boxes.tsx';
import { inColor } from '../../ui/theme/theme.ts';

export function Thumbnail({ scene }: { scene: Scene }): ReactNode {
  const { x, y, width, height } = grown(boundsOf(scene.boxes), 8);
  return (
    <svg className="thumbnail" viewBox={[x, y, width, height].join(' ')} aria-hidden>
      {scene.boxes.map((box) => (
        <g key={box.name} style={inColor(box.color)}>
          {box.sprite && <Sprite box={box} />}
          <rect {...bodyOf(box)} />
        </g>
      ))}
    </svg>
  );
}
