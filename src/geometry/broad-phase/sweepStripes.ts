import { BATCH, boxOf, ENTRY, type Stripes } from './stripes.ts';
import { treeSweep } from './treeSweep.ts';

export type Visit = (i: number, j: number) => void;

// Past this many tests the boxes do not suit stripes, and the tree is the quicker way.
const TESTS_FOR_EACH_BOX = 200;
const TESTS_FOR_EACH_PAIR = 20;

/**
 * Tests each box against those after it in its stripe that start before it ends. A pair belongs
 * to the first stripe that holds both. Returns the number of tests.
 */
export function sweepStripes(stripes: Stripes, bounds: Float64Array, visit: Visit): number {
  const { entries, ends, near, count } = stripes;
  let allowed = TESTS_FOR_EACH_BOX * (bounds.length / 4);
  let tests = 0;
  let waiting = 0;
  for (let stripe = 0, at = 0; stripe < count; stripe++) {
    for (const end = ends[stripe]; at < end; at += ENTRY) {
      if (waiting >= BATCH || tests > allowed) {
        allowed += TESTS_FOR_EACH_PAIR * confirm(near, waiting, bounds, visit);
        waiting = 0;
        if (tests > allowed) return tests + treeSweep(bounds, unlessSwept(stripes, at, visit));
      }
      const right = entries[at] & 0xffff;
      const top = entries[at + 1] >>> 16;
      const bottom = entries[at + 1] & 0xffff;
      const label = entries[at + 2];
      for (let other = at + ENTRY; other < end && entries[other] >>> 16 <= right; other += ENTRY) {
        const span = entries[other + 1];
        const otherLabel = entries[other + 2];
        // Negative for a gap along y, or if both started in an earlier stripe. The pair is written
        // down either way and kept by arithmetic: a processor cannot predict an `if` here.
        const miss = (bottom - (span >>> 16)) | ((span & 0xffff) - top) | (label & otherLabel);
        near[waiting] = label;
        near[waiting + 1] = otherLabel;
        waiting += 2 & ~(miss >> 31);
        tests++;
      }
    }
  }
  confirm(near, waiting, bounds, visit);
  return tests;
}

/** The exact test, on the coordinates as they were given. Returns how many pairs passed. */
function confirm(near: Int32Array, length: number, bounds: Float64Array, visit: Visit): number {
  let found = 0;
  for (let at = 0; at < length; at += 2) {
    const i = boxOf(near[at]);
    const j = boxOf(near[at + 1]);
    if (
      bounds[4 * i] <= bounds[4 * j + 2] &&
      bounds[4 * i + 2] >= bounds[4 * j] &&
      bounds[4 * i + 1] <= bounds[4 * j + 3] &&
      bounds[4 * i + 3] >= bounds[4 * j + 1]
    ) {
      found++;
      visit(i, j);
    }
  }
  return found;
}

/** Leaves out the pairs that were visited before the sweep stopped at this entry. */
function unlessSwept(
  { entries, ends, count, capacity }: Stripes,
  stop: number,
  visit: Visit,
): Visit {
  const firstStripe = new Int32Array(capacity);
  const lastSweptStripe = new Int32Array(capacity).fill(-1);
  for (let stripe = 0, at = 0; stripe < count; stripe++) {
    for (; at < ends[stripe]; at += ENTRY) {
      const label = entries[at + 2];
      if (label >= 0) firstStripe[label] = stripe;
      if (at < stop) lastSweptStripe[boxOf(label)] = stripe;
    }
  }
  return (i, j) => {
    const home = Math.max(firstStripe[i], firstStripe[j]);
    if (lastSweptStripe[i] < home && lastSweptStripe[j] < home) visit(i, j);
  };
}
