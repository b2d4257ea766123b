import type { ReactNode } from 'react';
import { formatCompared } from '../../../formula/digits.ts';
import { edgeName, type Term } from '../../../formula/tree.ts';
import { conclusionOf } from '../../../scene/conclusion.ts';
import { useScene, useSceneStore } from '../../stores.ts';
import { inColor } from '../../theme/theme.ts';

/** The four comparisons with their live numbers, and what they add up to. */
export function Comparisons(): ReactNode {
  const store = useSceneStore();
  const focus = useScene((state) => state.focus);
  const scene = useScene((state) => state.scene);
  const revealed = useScene((state) => state.revealed);
  if (!focus) return null;

  const side = ({ box, edge }: Term, digits: string): ReactNode => (
    <span className="term" style={inColor(focus[box].box.color)}>
      <code>
        <bdi>{focus[box].box.name}</bdi>.{edgeName(edge, scene.yUp)}
      </code>{' '}
      <b className={digits.length > 10 ? 'long' : undefined}>{digits}</b>
    </span>
  );

  return (
    <>
      <ol className="comparisons" aria-label="The four comparisons">
        {focus.trace.steps.map(({ comparison, leftValue, rightValue, holds }, row) => {
          const [left, right] = formatCompared(leftValue, rightValue);
          const isShown = revealed === null || row < revealed;
          const point = (): void => store.setState({ pointedAt: row });
          const leave = (): void => store.setState({ pointedAt: null });
          return (
            <li
              key={row}
              tabIndex={0}
              onPointerEnter={point}
              onFocus={point}
              onPointerLeave={leave}
              onBlur={leave}
            >
              <i aria-hidden>{['x', '', 'y', ''][row]}</i>
              {side(comparison.left, left)} <code>{comparison.operator}</code>{' '}
              {side(comparison.right, right)}{' '}
              <span className="truth" data-truth={isShown ? holds : 'hidden'}>
                {isShown ? String(holds) : '?'}
              </span>
            </li>
          );
        })}
      </ol>
      <p className="conclusion">{revealed === null && conclusionOf(focus, scene)}</p>
    </>
  );
}
