import { expect, test } from '@playwright/test';
import { createCrowd, moveCrowd, type Recipe } from '../../src/views/crowd/crowd.ts';
import { LIBRARIES } from './pairPeers.ts';

const TARGET = 4;
const SPREADS = ['uniform', 'clustered', 'mixed'] as const;

/** Different frames of one crowd, so that the processor cannot learn one frame's branches. */
function framesOf(recipe: Recipe) {
  const crowd = createCrowd(recipe);
  return Array.from({ length: Math.max(1, 30_000 / recipe.count) }, () => {
    for (let tick = 0; tick < 30; tick++) moveCrowd(crowd);
    return crowd.bounds.slice();
  });
}

let visited = 0;
let keys: number[] | null = null;

function visit(i: number, j: number) {
  visited++;
  keys?.push(Math.min(i, j) * 2 ** 20 + Math.max(i, j));
}

function pairsFrom(run: (visit: (i: number, j: number) => void) => void) {
  keys = [];
  run(visit);
  const sorted = Float64Array.from(keys).sort();
  keys = null;
  return Buffer.from(sorted.buffer);
}

function measure(recipe: Recipe) {
  const frames = framesOf(recipe);
  const contenders = Object.entries(LIBRARIES).flatMap(([name, settings]) =>
    settings.map((prepare) => ({ name, runs: frames.map(prepare) })),
  );

  const expected = contenders[0].runs.map(pairsFrom);
  for (const { name, runs } of contenders) {
    const isSame = runs.every((run, frame) => pairsFrom(run).equals(expected[frame]));
    expect(isSame, `${name} finds the same pairs`).toBe(true);
  }

  const best: Record<string, number> = {};
  const rounds = recipe.count > 1000 ? 5 : 15;
  for (let round = 0; round < rounds; round++) {
    for (const { name, runs } of contenders) {
      visited = 0;
      const start = performance.now();
      for (const run of runs) run(visit);
      best[name] = Math.min(best[name] ?? Infinity, (performance.now() - start) / runs.length);
    }
  }
  return { best, overlaps: (2 * visited) / frames.length / recipe.count };
}

test('All pairs per frame, index building included', () => {
  // Lets the compiler finish with every library before any is timed.
  measure({ count: 1000, spread: 'mixed', seed: 2 });

  const rows: Record<string, unknown> = {};
  for (const count of [1000, 10_000, 100_000]) {
    for (const spread of SPREADS) {
      const { best, overlaps } = measure({ count, spread, seed: 1 });
      const { findPairs, ...peers } = best;
      const ratio = Math.min(...Object.values(peers)) / findPairs;
      rows[`${count} ${spread}`] = {
        'overlaps a box': Number(overlaps.toFixed(2)),
        ...Object.fromEntries(
          Object.entries(best).map(([name, ms]) => [`${name} ms`, Number(ms.toPrecision(3))]),
        ),
        'times faster': Number(ratio.toFixed(1)),
        [`${TARGET}x met`]: ratio >= TARGET,
      };
    }
  }
  console.table(rows);
});
