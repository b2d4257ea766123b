import { memo, useState, type ReactNode } from 'react';
import { contactEdges, isPoint } from '../../../geometry/contactEdges.ts';
import { intersection } from '../../../geometry/intersection.ts';
import { centreOf, type Rect } from '../../../geometry/rect.ts';
import type { Analysis, Pair } from '../../../scene/analysis.ts';
import type { Box } from '../../../scene/scene.ts';
import { formatSize } from '../../../scene/verdict.ts';
import { useScene, useSettledScene } from '../../stores.ts';
import { inColor } from '../../theme/theme.ts';
import { firstCollisions, MOST_DRAWN_PAIRS } from '../drawnPairs.ts';
import { InWorld, LARGE_SCENE } from '../spaces.tsx';
import { rectToPixels, useViewport } from '../viewport.ts';
import { Label, labelWidth } from './marks.tsx';
import { useAnswerLayer } from './useLayer.ts';

const MOST_SIZES = 16;
const DOT_PIXELS = 6;

/** For each colliding pair: the shared region, and the stretches of outline in the other box. */
export function Contacts(): ReactNode {
  const selected = useScene((state) => state.selected);
  const now = useScene((state) => state.analysis);
  // A drag moves only the selected box, so the other pairs stand as they did when it began.
  const settled = useSettledScene();
  const [atRest, setAtRest] = useState(now);
  if (now.scene === settled && now !== atRest) setAtRest(now);
  return (
    <>
      <Pairs analysis={atRest} selected={selected} own={false} />
      <Pairs analysis={now} selected={selected} own />
    </>
  );
}

interface PairsProps {
  analysis: Analysis;
  selected: number | null;
  /** The selected box's pairs, or else all the others. */
  own: boolean;
}

const Pairs = memo(function Pairs({ analysis, selected, own }: PairsProps): ReactNode {
  const showsEdges = useAnswerLayer('edges');
  const showsRegion = useAnswerLayer('region');
  const { scene, bodies } = analysis;
  const isWanted = ({ a, b }: Pair): boolean => own === (a === selected || b === selected);
  return (
    <InWorld apart={!own && bodies.length > LARGE_SCENE}>
      <g className="contacts">
        {firstCollisions(analysis, MOST_DRAWN_PAIRS, isWanted).map(({ a, b }, place) => (
          <Contact
            key={place}
            a={scene.boxes[a]}
            b={scene.boxes[b]}
            aBody={bodies[a]}
            bBody={bodies[b]}
            showsEdges={showsEdges}
            showsRegion={showsRegion}
          />
        ))}
      </g>
    </InWorld>
  );
});

interface ContactProps {
  a: Box;
  b: Box;
  aBody: Rect;
  bBody: Rect;
  showsEdges: boolean;
  showsRegion: boolean;
}

const Contact = memo(function Contact(props: ContactProps): ReactNode {
  const { a, b, aBody, bBody } = props;
  const { scale } = useViewport();
  const shared = intersection(aBody, bBody);
  const ofA = contactEdges(aBody, bBody);

  const outline = (box: Box, stretches: typeof ofA): ReactNode =>
    stretches.map(({ edge, ...line }) => {
      const mark = { 'data-edge': edge, 'data-of': box.name, style: inColor(box.color) };
      // Where both outlines run along one line, the upper is thinner so that both colours show.
      const isOnTop =
        box === b &&
        ofA.some(
          (under) =>
            under.x1 === line.x1 &&
            under.y1 === line.y1 &&
            under.x2 === line.x2 &&
            under.y2 === line.y2,
        );
      const radius = (isOnTop ? DOT_PIXELS / 2 : DOT_PIXELS) / scale;
      if (isPoint(line))
        return <circle key={edge} cx={line.x1} cy={line.y1} r={radius} {...mark} />;
      return <line key={edge} className={isOnTop ? 'on-top' : undefined} {...line} {...mark} />;
    });

  return (
    <>
      {props.showsRegion && shared && <rect data-region="" {...shared} />}
      {props.showsEdges && outline(a, ofA)}
      {props.showsEdges && outline(b, contactEdges(bBody, aBody))}
    </>
  );
});

/** The size of each shared region, or only of the one in focus when there are too many to read. */
export function RegionSizes(): ReactNode {
  const viewport = useViewport();
  const analysis = useScene((state) => state.analysis);
  const focus = useScene((state) => state.focus);
  const isDrawn = useAnswerLayer('region');
  if (!isDrawn || !focus) return null;

  const inFocus = focus.colliding ? [{ a: focus.a.index, b: focus.b.index }] : [];
  const pairs =
    analysis.collisionCount > MOST_SIZES ? inFocus : firstCollisions(analysis, MOST_SIZES);
  return pairs.map(({ a, b }) => {
    const shared = intersection(analysis.bodies[a], analysis.bodies[b]);
    if (!shared) return null;
    const text = formatSize(shared);
    const rect = rectToPixels(viewport, shared);
    const at = centreOf(rect);
    const fits = rect.width > labelWidth(text) + 6 && rect.height > 24;
    if (!fits) at.y = rect.y + rect.height + 15;
    return <Label key={`${a} ${b}`} at={at} text={text} />;
  });
}
