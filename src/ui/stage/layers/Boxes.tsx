import { memo, type ReactNode } from 'react';
import type { Rect } from '../../../geometry/rect.ts';
import { bodyOf, boundingBox } from '../../../scene/body.ts';
import { useScene, useSceneStore } from '../../stores.ts';
import { inColor } from '../../theme/theme.ts';
import { FEW_BOXES } from '../gestures/grips.ts';
import { Sprite } from './Sprite.tsx';

// React and the browser both look at every sibling of a box that moves, so boxes come in batches.
const BATCH = 50;

/** The list follows only how many boxes there are. Each box follows itself. */
export const Boxes = memo(function Boxes(): ReactNode {
  const count = useScene((state) => state.scene.boxes.length);
  const tabStop = useScene((state) => (count > FEW_BOXES ? (state.selected ?? 0) : null));
  const shapes = Array.from({ length: count }, (_, index) => (
    <BoxShape key={index} index={index} isTabStop={tabStop === null || tabStop === index} />
  ));
  return Array.from({ length: Math.ceil(count / BATCH) }, (_, batch) => (
    <g key={batch}>{shapes.slice(batch * BATCH, (batch + 1) * BATCH)}</g>
  ));
});

interface BoxShapeProps {
  index: number;
  isTabStop: boolean;
}

const BoxShape = memo(function BoxShape({ index, isTabStop }: BoxShapeProps): ReactNode {
  const store = useSceneStore();
  const box = useScene((state) => state.scene.boxes.at(index));
  if (!box) return null;

  const rect = boundingBox(box);
  const style = inColor(box.color);
  const look = [box.sprite && 'has-sprite', box.hitbox && 'has-hitbox'].filter(Boolean).join(' ');
  return (
    <>
      {box.sprite && <Sprite box={box} />}
      <rect
        data-box={box.name}
        className={look || undefined}
        style={style}
        role="button"
        aria-roledescription={box.locked ? 'locked box' : 'movable box'}
        aria-label={box.name}
        tabIndex={isTabStop ? 0 : -1}
        onFocus={() => store.getState().select(index)}
        {...rect}
      />
      {box.hitbox && <rect data-hitbox={box.name} style={style} {...bodyOf(box)} />}
      <Flat rect={bodyOf(box)} color={box.color} />
    </>
  );
});

/** SVG draws nothing for a rectangle with no width or no height, so a line stands in for it. */
function Flat({ rect, color }: { rect: Rect; color: string }): ReactNode {
  const { x, y, width, height } = rect;
  if (width > 0 && height > 0) return null;
  return <path className="flat" style={inColor(color)} d={`M${x} ${y}l${width} ${height}`} />;
}
