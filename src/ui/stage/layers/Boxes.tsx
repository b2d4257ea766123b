import { memo, type ReactNode } from 'react';
import { bodyOf, boundingBox } from '../../../scene/body.ts';
import type { Box } from '../../../scene/scene.ts';
import { useScene, useSceneStore, useSettledScene } from '../../stores.ts';
import { inColor } from '../../theme/theme.ts';
import { FEW_BOXES } from '../gestures/grips.ts';
import { InWorld, LARGE_SCENE } from '../spaces.tsx';
import { Sprite } from './Sprite.tsx';

/**
 * The boxes. In a large scene the one being dragged is lifted out and drawn by itself, so that
 * neither React nor the browser looks at the others again until it is put down.
 */
export function Boxes(): ReactNode {
  const settled = useSettledScene();
  const isLarge = settled.boxes.length > LARGE_SCENE;
  const lifted = useScene((state) => (isLarge && state.beforeGesture ? state.selected : null));
  const { boxes } = useScene((state) => (lifted === null ? state.scene : settled));
  const tabStop = useScene((state) => (boxes.length > FEW_BOXES ? (state.selected ?? 0) : null));
  return (
    <>
      <InWorld apart={isLarge}>
        {boxes.map((box, index) => (
          <BoxShape
            key={index}
            box={box}
            index={index}
            isTabStop={(tabStop ?? index) === index}
            isLifted={index === lifted}
          />
        ))}
      </InWorld>
      {lifted !== null && <Lifted index={lifted} />}
    </>
  );
}

function Lifted({ index }: { index: number }): ReactNode {
  const box = useScene((state) => state.scene.boxes[index]);
  return (
    <InWorld>
      <BoxShape box={box} index={index} isTabStop={false} />
    </InWorld>
  );
}

interface BoxShapeProps {
  box: Box;
  index: number;
  isTabStop: boolean;
  /** Only an unseen rectangle is left behind, to hold the keyboard's focus. */
  isLifted?: boolean;
}

const BoxShape = memo(function BoxShape(props: BoxShapeProps): ReactNode {
  const { box, index, isTabStop, isLifted } = props;
  const store = useSceneStore();
  const body = bodyOf(box);
  const style = inColor(box.color);
  const look = [box.sprite && 'has-sprite', box.hitbox && 'has-hitbox'].filter(Boolean).join(' ');
  return (
    <>
      {box.sprite && !isLifted && <Sprite box={box} />}
      <rect
        data-box={isLifted ? undefined : box.name}
        className={look || undefined}
        style={style}
        role="button"
        aria-roledescription={box.locked ? 'locked box' : 'movable box'}
        aria-label={box.name}
        tabIndex={isTabStop ? 0 : -1}
        onFocus={() => store.getState().select(index)}
        {...boundingBox(box)}
      />
      {box.hitbox && !isLifted && <rect data-hitbox={box.name} style={style} {...body} />}
      {/* SVG draws nothing for a rectangle with no width or no height, so a line stands in. */}
      {(body.width === 0 || body.height === 0) && !isLifted && (
        <path
          className="flat"
          style={style}
          d={`M${body.x} ${body.y}l${body.width} ${body.height}`}
        />
      )}
    </>
  );
});
