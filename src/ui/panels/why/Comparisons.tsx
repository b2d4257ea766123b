import { memo, type ReactNode } from 'react';
import { formatCompared } from '../../../formula/digits.ts';
import type { Trace } from '../../../formula/trace.ts';
import { edgeName } from '../../../formula/tree.ts';
import { conclusionOf } from '../../../scene/conclusion.ts';
import type { SceneState } from '../../../store/sceneStore.ts';
import { useScene, useSceneStore } from '../../stores.ts';
import { inColor } from '../../theme/theme.ts';

const ROW_AXES = ['x', '', 'y', ''];

/**
 * The four comparisons with their live numbers, and what they add up to.
 * Each piece follows only its own value, so a move redraws just the numbers that changed.
 */
export function Comparisons(): ReactNode {
  const hasPair = useScene((state) => state.focus !== null);
  if (!hasPair) return null;
  return (
    <>
      <ol className="comparisons" aria-label="The four comparisons">
        {ROW_AXES.map((axis, row) => (
          <Row key={row} row={row} axis={axis} />
        ))}
      </ol>
      <Conclusion />
    </>
  );
}

function stepOf({ focus }: SceneState, row: number): Trace['steps'][number] | undefined {
  return focus?.trace.steps[row];
}

function Row({ row, axis }: { row: number; axis: string }): ReactNode {
  const store = useSceneStore();
  const operator = useScene((state) => stepOf(state, row)?.comparison.operator);
  const truth = useScene((state) =>
    state.revealed === null || row < state.revealed ? String(stepOf(state, row)?.holds) : '?',
  );
  const point = (): void => store.setState({ pointedAt: row });
  const leave = (): void => store.setState({ pointedAt: null });
  return (
    <li tabIndex={0} onPointerEnter={point} onFocus={point} onPointerLeave={leave} onBlur={leave}>
      <i aria-hidden>{axis}</i>
      <Term row={row} side="left" /> <code>{operator}</code> <Term row={row} side="right" />{' '}
      <span className="truth" data-truth={truth}>
        {truth}
      </span>
    </li>
  );
}

interface TermProps {
  row: number;
  side: 'left' | 'right';
}

const Term = memo(function Term({ row, side }: TermProps): ReactNode {
  const member = side === 'left' ? 'a' : 'b';
  const name = useScene((state) => state.focus?.[member].box.name);
  const color = useScene((state) => state.focus?.[member].box.color ?? '');
  const edge = useScene((state) => {
    const step = stepOf(state, row);
    return step && edgeName(step.comparison[side].edge, state.scene.yUp);
  });
  return (
    <span className="term" style={inColor(color)}>
      <code>
        <bdi>{name}</bdi>.{edge}
      </code>{' '}
      <Digits row={row} side={side} />
    </span>
  );
});

function Digits({ row, side }: TermProps): ReactNode {
  const digits = useScene((state) => {
    const step = stepOf(state, row);
    return step ? formatCompared(step.leftValue, step.rightValue)[side === 'left' ? 0 : 1] : '';
  });
  return <b className={digits.length > 10 ? 'long' : undefined}>{digits}</b>;
}

function Conclusion(): ReactNode {
  const words = useScene(({ focus, scene, revealed }) =>
    focus && revealed === null ? conclusionOf(focus, scene) : '',
  );
  return <p className="conclusion">{words}</p>;
}
