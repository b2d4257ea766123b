import type { Analysis, Pair } from '../../scene/analysis.ts';

/** More highlights than this could neither be told apart nor be drawn within a frame. */
export const MOST_DRAWN_PAIRS = 100;

/** The colliding pairs to highlight. When there are too many, the selected box's come first. */
export function drawnPairs(analysis: Analysis, selected: number | null): Pair[] {
  const colliding = analysis.pairs.filter((pair) => pair.colliding);
  if (colliding.length <= MOST_DRAWN_PAIRS) return colliding;
  const isSelected = ({ a, b }: Pair): boolean => a === selected || b === selected;
  const own = colliding.filter(isSelected).slice(0, MOST_DRAWN_PAIRS);
  const others = colliding.filter((pair) => !isSelected(pair));
  return [...others.slice(0, MOST_DRAWN_PAIRS - own.length), ...own];
}
