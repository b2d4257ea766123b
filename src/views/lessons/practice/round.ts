import { createRandom, randomInteger, type Random } from '../../../geometry/random.ts';
import type { Scene } from '../../../scene/scene.ts';
import { describeGap } from '../faults.ts';
import { pairIn } from '../lesson.ts';
import { pair } from '../scenes.ts';

export const ROUND_LENGTH = 10;

/** How A's shadow lies against B's on one axis. */
type Lie = 'gap' | 'hairGap' | 'touch' | 'sliver' | 'partly' | 'within' | 'around';
type Case = [one: Lie, other: Lie, trap: string];
type Span = [start: number, size: number];

export interface PracticeQuestion {
  scene: Scene;
  /** The reason for the answer, and what makes it easy to get wrong. */
  why: string;
}

const ONE_AXIS = 'Overlap on one axis is not enough.';
const NEAR_MISS = 'However small, a gap is a miss.';

// Links and printed sheets depend on this deck and on the order of the random draws below.
const DECK: Case[] = [
  ['touch', 'partly', 'Two edges are equal, and touching counts.'],
  ['touch', 'touch', 'Only the corners meet, and touching counts.'],
  ['sliver', 'partly', 'An overlap of 1 is enough.'],
  ['within', 'around', 'It is a cross: a hit with no corner inside.'],
  ['within', 'within', 'No outlines cross, but inside is a collision.'],
  ['partly', 'partly', 'The shadows overlap on both axes.'],
  ['hairGap', 'partly', NEAR_MISS],
  ['hairGap', 'around', NEAR_MISS],
  ['gap', 'within', ONE_AXIS],
  ['gap', 'partly', ONE_AXIS],
  ['gap', 'touch', 'Touching on the other axis cannot undo it.'],
  ['gap', 'gap', 'The other axis has one too.'],
];

/** The same seed gives the same questions. */
export function roundOf(seed: number): PracticeQuestion[] {
  const random = createRandom(seed);
  const deck = [...DECK];
  return Array.from({ length: ROUND_LENGTH }, () => {
    const [[one, other, trap]] = deck.splice(randomInteger(random, 0, deck.length - 1), 1);
    const lies = random() < 0.5 ? [one, other] : [other, one];
    const [x, y] = lies.map((lie) => spansFor(lie, random));
    const [a, b] = [0, 1].map((box) => [x[box][0], y[box][0], x[box][1], y[box][1]] as const);
    const scene = pair(a, b);
    return { scene, why: `${describeGap(pairIn(scene).gap)} ${trap}` };
  });
}

/** A's span and B's, in fives so that the sums can be done in the head. */
function spansFor(lie: Lie, random: Random): [Span, Span] {
  const fives = (least: number, most: number): number =>
    5 * randomInteger(random, least / 5, most / 5);
  const [start, size] = [fives(90, 120), fives(60, 90)];
  const b: Span = [start, size];
  const [margin, otherMargin] = [fives(10, 20), fives(10, 20)];

  if (lie === 'within') return [[start + margin, size - margin - otherMargin], b];
  if (lie === 'around') return [[start - margin, size + margin + otherMargin], b];
  const gap = { gap: margin, hairGap: 1, touch: 0, sliver: -1, partly: -margin }[lie];
  const aSize = fives(35, 65);
  return [[random() < 0.5 ? start - gap - aSize : start + size + gap, aSize], b];
}
