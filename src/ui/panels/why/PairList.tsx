import { memo, type ReactNode } from 'react';
import { formatCount } from '../../../formula/digits.ts';
import type { Pair } from '../../../scene/analysis.ts';
import type { Box } from '../../../scene/scene.ts';
import { MOST_DRAWN_PAIRS } from '../../stage/drawnPairs.ts';
import { useScene, useSceneStore } from '../../stores.ts';
import { RelationWords } from '../../Verdict.tsx';

const MOST_LISTED = 30;

export function PairList(): ReactNode {
  const analysis = useScene((state) => state.analysis);
  const isHidden = useScene((state) => state.revealed !== null);
  const { collisionCount, scene } = analysis;
  if (isHidden || collisionCount === 0) return null;

  const listed = analysis.pairs.filter((pair) => pair.colliding).slice(0, MOST_LISTED);
  return (
    <section>
      <h3>Colliding pairs: {formatCount(collisionCount)}</h3>
      {collisionCount > listed.length && (
        <p className="muted">
          Only {listed.length} are listed
          {collisionCount > MOST_DRAWN_PAIRS && `, and ${MOST_DRAWN_PAIRS} highlighted`}.
        </p>
      )}
      <ul className="pairs">
        {listed.map(({ a, b, relation }, row) => (
          <Row
            key={row}
            a={a}
            b={b}
            relation={relation}
            aBox={scene.boxes[a]}
            bBox={scene.boxes[b]}
          />
        ))}
      </ul>
    </section>
  );
}

type RowProps = Omit<Pair, 'colliding'> & { aBox: Box; bBox: Box };

const Row = memo(function Row({ a, b, relation, aBox, bBox }: RowProps): ReactNode {
  const store = useSceneStore();
  return (
    <li>
      <button onClick={() => store.getState().select(a, b)}>
        <RelationWords a={aBox} relation={relation} b={bBox} />
      </button>
    </li>
  );
});
