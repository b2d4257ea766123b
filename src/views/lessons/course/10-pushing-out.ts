import type { Focus } from '../../../scene/focus.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { Lesson } from '../lesson.ts';
import { movable, pair, placeAt, still } from '../scenes.ts';

const wall = [190, 50, 90, 200] as const;
const start = { x: 140, y: 110 };
const withArrows: Partial<Scene> = { layers: ['pushout'] };

/** A drag is never quite straight, so a little more than the shortest move of 30 will do. */
const SHORT_ENOUGH = 36;

function wayOf({ push }: Focus): string {
  if (push?.x) return push.x < 0 ? 'Left' : 'Right';
  return push && push.y < 0 ? 'Up' : 'Down';
}

export default {
  id: 'pushing-out',
  title: 'Pushing out',
  steps: [
    {
      id: 'shortest',
      scene: movable(pair([start.x, start.y, 80, 70], wall, { touching: 'miss' }), 'touches'),
      text: 'A has sunk into the wall B. Move it out by the shortest way, until they only touch.',
      hint: 'Go straight left. The arrow keys move by 1.',
      fault: ({ a }) => {
        const distance = Math.round(Math.hypot(a.body.x - start.x, a.body.y - start.y));
        return (
          distance > SHORT_ENOUGH && `A is ${distance} from where it began. Moving it 30 is enough.`
        );
      },
      solution: placeAt(110, start.y),
      moral:
        'This is a push-out. Without it, A would stay stuck in the wall, colliding again and again.',
    },
    {
      id: 'which-way',
      scene: pair([100, 80, 90, 80], [130, 140, 180, 100], withArrows),
      parts: ['pushout'],
      text: 'The depth on an axis is how far A must move along it to get out. Here it is 60 on x and 20 on y. Which way is A pushed?',
      hint: 'Which move would a player notice least?',
      answer: wayOf,
      choices: {
        Left: 'That works, but it is a jump of 60. There is a shorter way.',
        Up: 'Push along the axis with the smaller depth, and leave the other alone.',
        Down: 'The axis is right, but that goes all the way through B.',
      },
    },
    {
      id: 'too-deep',
      scene: movable(pair([60, 110, 80, 70], wall, withArrows), 'overlaps'),
      parts: ['pushout'],
      text: 'A comes from the left. Sink it so deep that the push sends it out on the right.',
      hint: 'Go past the middle of B.',
      fault: (now) => {
        const way = wayOf(now);
        return way !== 'Right' && `The shortest way out is ${way.toLowerCase()}.`;
      },
      solution: placeAt(220, 110),
      moral: 'The push does not know where A came from, so a fast box can pop through a wall.',
    },
    {
      id: 'seam',
      scene: still(
        [
          ['Player', 148, 100, 60, 90],
          ['Tile', 200, 170, 120, 70],
          ['Floor', 80, 170, 120, 70, { color: 'grey' }],
        ],
        withArrows,
      ),
      parts: [],
      text: 'Player walks right. Gravity has sunk it 20 into the ground, and it is 8 into the next tile. Which way does Tile push it?',
      hint: 'Tile knows nothing about Floor.',
      answer: wayOf,
      choices: {
        Left: '8 is less than 20, so Player snags on flat ground! One fix: move and push on x, then on y.',
        Up: 'That is what you want, but Tile takes the smaller depth.',
      },
    },
  ],
} satisfies Lesson;
