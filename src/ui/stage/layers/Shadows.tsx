import type { ReactNode } from 'react';
import { AXES, shadowOf, type Axis, type Rect } from '../../../geometry/rect.ts';
import { useScene } from '../../stores.ts';
import { inColor } from '../../theme/theme.ts';
import { FEW_BOXES } from '../gestures/grips.ts';
import { rectToPixels, useViewport } from '../viewport.ts';
import { useFocusFor } from './useLayer.ts';

const LANES = 3;
const LANE_PIXELS = 7;

/** Each box's shadow on the two axes, and the stretch that the pair in focus shares. */
export function Shadows(): ReactNode {
  const viewport = useViewport();
  const { scene, bodies } = useScene((state) => state.analysis);
  const focus = useScene((state) => state.focus);
  const answer = useFocusFor('shadows');
  if (!scene.layers.includes('shadows')) return null;

  const { gutter } = viewport;
  const pair = focus ? [focus.a.index, focus.b.index] : [];
  const shown = bodies.length > FEW_BOXES ? pair : bodies.map((_, index) => index);
  const laneOf = (index: number): number => {
    if (bodies.length <= LANES) return index;
    return pair.includes(index) ? pair.indexOf(index) : LANES - 1;
  };

  const shared = AXES.map((axis) => {
    if (!answer) return null;
    const [a, b] = [answer.a.body, answer.b.body].map((body) => shadowOf(body, axis));
    const [start, end] = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
    if (start > end) return null;
    const span = { x: start, y: start, width: end - start, height: end - start };
    const depth = LANES * LANE_PIXELS + 3;
    const bar = barOf(rectToPixels(viewport, span), axis, gutter - depth - 1, depth);
    return <rect key={axis} className="shared-shadow" data-shared={axis} {...bar} />;
  });

  return (
    <>
      {shown.map((index) => {
        const rect = rectToPixels(viewport, bodies[index]);
        const { x, y, width, height } = rect;
        const across = gutter - (laneOf(index) + 1) * LANE_PIXELS - 2;
        const isInPair = pair.includes(index);
        return (
          <g key={index} style={inColor(scene.boxes[index].color)} opacity={isInPair ? 1 : 0.4}>
            {AXES.map((axis) => (
              <rect key={axis} className="shadow" rx={2} {...barOf(rect, axis, across, 5)} />
            ))}
            {isInPair && (
              <path
                className="guide"
                d={`M${x} ${gutter}V${y}H${gutter}M${x + width} ${gutter}V${y}M${gutter} ${y + height}H${x}`}
              />
            )}
          </g>
        );
      })}
      {shared}
    </>
  );
}

/** A bar in an axis's gutter, as long as the rectangle is on that axis. */
function barOf(rect: Rect, axis: Axis, across: number, thickness: number): Rect {
  const [start, end] = shadowOf(rect, axis);
  const length = Math.max(end - start, 2);
  const along = (start + end - length) / 2;
  return axis === 'x'
    ? { x: along, y: across, width: length, height: thickness }
    : { x: across, y: along, width: thickness, height: length };
}
