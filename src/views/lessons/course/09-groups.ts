import { analyse } from '../../../scene/analysis.ts';
import { changeScene } from '../../../scene/edits.ts';
import { isChecked, joins } from '../../../scene/groups.ts';
import type { BoxRow, GroupCheck, Scene } from '../../../scene/scene.ts';
import { pairIn, type Lesson } from '../lesson.ts';
import { movable, placeAt, still } from '../scenes.ts';

const bullet = { sprite: 'bullet', group: 'bullets', color: 'orange' } as const;
const enemy = { sprite: 'enemy', group: 'enemies', color: 'purple' } as const;
const wanted: GroupCheck = ['bullets', 'enemies'];
const rules: Partial<Scene> = { checks: [wanted], layers: ['edges'] };

const fight: BoxRow[] = [
  ['Shot', 100, 200, 16, 40, bullet],
  ['Zig', 120, 50, 70, 70, enemy],
  ['Zag', 198, 50, 70, 70, enemy],
];
const volley: BoxRow[] = [
  ...fight,
  ['P', 250, 190, 22, 44, bullet],
  ['Q', 267, 200, 22, 44, bullet],
];
const betweenBoth = placeAt(186, 100);

export default {
  id: 'groups',
  title: 'Groups',
  steps: [
    {
      id: 'choose-pairs',
      scene: still(volley, { ...rules, checks: [] }),
      parts: ['groups'],
      text: 'Testing every pair makes the bullets P and Q shoot each other down. Tick only the groups that should be tested.',
      hint: 'What is a bullet meant to hit?',
      fault: (_, { checks }) => {
        if (checks.length === 0) return 'With nothing ticked, every pair is tested.';
        const extra = checks.find((check) => !joins(check, ...wanted));
        return extra ? `Now ${extra[0]} would destroy each other.` : false;
      },
      solution: changeScene(rules),
      moral: 'The bullets still overlap, but a pair that is never tested never collides.',
    },
    {
      id: 'count',
      scene: still(volley, rules),
      parts: [],
      text: 'There are 3 bullets and 2 enemies. How many tests does “bullets against enemies” take?',
      hint: 'How many tests does one bullet need?',
      answer: (_, scene) =>
        scene.boxes.flatMap((a) => scene.boxes.filter((b) => isChecked(scene, a, b))).length / 2,
      choices: {
        5: 'That is the number of boxes. Each bullet is tested against each enemy.',
        6: '3 × 2 = 6: a loop over the enemies, inside a loop over the bullets.',
        10: 'That is every pair, with bullet against bullet and enemy against enemy.',
      },
    },
    {
      id: 'two-at-once',
      scene: movable(still(fight, rules), 'collides'),
      parts: [],
      text: 'Make Shot collide with both enemies at once.',
      hint: 'Shot is wider than the gap between them.',
      fault: (_, scene) => !pairIn(scene, 0, 2).colliding && 'Shot hits Zig, but not Zag.',
      solution: betweenBoth,
      moral: 'Each pair is tested on its own, so one bullet can be in two collisions.',
    },
    {
      id: 'kills-twice',
      scene: betweenBoth(still(fight, rules)),
      parts: [],
      text: 'For each hit, the loop kills the enemy and marks the bullet as spent. Spent bullets are removed after the loop. How many enemies die?',
      hint: 'Is Shot still there when Zag is tested?',
      answer: (_, scene) => analyse(scene).collisionCount,
      choices: {
        1: 'That was the plan. But Shot is only marked, so it is still tested against Zag.',
        2: 'One bullet kills twice. The fix: `break` out of the inner loop at the first hit.',
      },
      link: ['See the bug in a game', { view: 'game', naive: true, hitboxes: true }],
    },
  ],
} satisfies Lesson;
