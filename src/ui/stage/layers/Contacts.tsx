import { memo, type ReactNode } from 'react';
import { contactEdges, isPoint } from '../../../geometry/contactEdges.ts';
import { intersection } from '../../../geometry/intersection.ts';
import { centreOf, type Rect } from '../../../geometry/rect.ts';
import type { Box } from '../../../scene/scene.ts';
import { formatSize } from '../../../scene/verdict.ts';
import { useScene } from '../../stores.ts';
import { inColor } from '../../theme/theme.ts';
import { drawnPairs } from '../drawnPairs.ts';
import { rectToPixels, useViewport } from '../viewport.ts';
import { Label, labelWidth } from './marks.tsx';
import { useAnswerLayer } from './useLayer.ts';

const MOST_SIZES = 16;
const DOT_PIXELS = 6;

/** For each colliding pair: the shared region, and the stretches of outline in the other box. */
export function Contacts(): ReactNode {
  const analysis = useScene((state) => state.analysis);
  const selected = useScene((state) => state.selected);
  const showsEdges = useAnswerLayer('edges');
  const showsRegion = useAnswerLayer('region');
  const { boxes } = analysis.scene;
  return (
    <g className="contacts">
      {drawnPairs(analysis, selected).map(({ a, b }) => (
        <Contact
          key={`${a} ${b}`}
          a={boxes[a]}
          b={boxes[b]}
          aBody={analysis.bodies[a]}
          bBody={analysis.bodies[b]}
          showsEdges={showsEdges}
          showsRegion={showsRegion}
        />
      ))}
    </g>
  );
}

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
        ofA.some(({ x1, y1, x2, y2 }) => [x1, y1, x2, y2].join() === Object.values(line).join());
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
  const pairs = analysis.collisionCount > MOST_SIZES ? inFocus : drawnPairs(analysis, null);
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
