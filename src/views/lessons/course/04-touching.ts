import { changeScene } from '../../../scene/edits.ts';
import type { Lesson } from '../lesson.ts';
import { movable, pair, placeAt, still } from '../scenes.ts';

const B = [200, 110, 110, 100] as const;

export default {
  id: 'touching',
  title: 'Does touching count?',
  steps: [
    {
      id: 'touch',
      scene: movable(pair([50, 80, 90, 80], B), 'touches'),
      parts: ['comparisons'],
      text: 'Make A touch B exactly: no gap and no overlap.',
      hint: 'Get close, then use the arrow keys or the move buttons in the corner.',
      solution: placeAt(110, 80),
      moral: 'Two edges have the same number. `<=` and `>=` allow that, so here touching is a hit.',
    },
    {
      id: 'strict',
      scene: pair([110, 80, 90, 80], B, { touching: 'miss' }),
      parts: ['comparisons'],
      text: 'This game uses `<` and `>` instead. `A.right` and `B.left` are both 200. Do they collide?',
      hint: 'Is 200 greater than 200?',
      answer: ({ colliding }) => colliding,
      choices: {
        Yes: 'They would with `>=`. But `200 > 200` is false, and one false is enough to miss.',
        No: 'The same boxes give the other answer. Only the equals sign changed.',
      },
    },
    {
      id: 'floor',
      scene: still([
        ['Player', 170, 120, 60, 80],
        ['Floor', 40, 200, 320, 50],
      ]),
      parts: ['touching', 'verdict'],
      text: 'This game forbids any move that ends in a collision, so Player cannot walk along Floor. Choose the rule that sets it free.',
      hint: 'Standing on Floor is touching it.',
      fault: ({ colliding }) => colliding && 'Touching is a hit, so every step collides.',
      solution: changeScene({ touching: 'miss' }),
      moral:
        'Floors and tiles want touching to miss. Picking up a coin may want it to hit. Neither rule is wrong.',
    },
    {
      id: 'engines',
      scene: pair([110, 30, 90, 80], B),
      parts: ['verdict', 'engines'],
      text: 'Game engines disagree. The test in pygame acts like `<`, and the one in three.js like `<=`. Which says that these corners collide?',
      hint: 'At a corner, edges are equal on both axes.',
      answer: ({ relation }) => (relation === 'touching' ? 'three.js' : 'Neither'),
      choices: {
        pygame: 'With `<`, equal edges are a miss.',
        'three.js':
          'One shared point is enough for `<=`. Find out your engine’s rule before you trust it.',
        Neither: 'They share no area, but `<=` is true for equal edges.',
      },
    },
  ],
} satisfies Lesson;
