import { readFileSync } from 'node:fs';
import { Box2, Vector2 } from 'three';
// The entry points of Phaser and pixi.js need a browser. Their geometry does not.
import RectangleToRectangle from '../../../node_modules/phaser/src/geom/intersects/RectangleToRectangle.js';
import Rectangle from '../../../node_modules/phaser/src/geom/rectangle/index.js';
import { Rectangle as PixiRectangle } from '../../../node_modules/pixi.js/lib/maths/shapes/Rectangle.mjs';

const numbers = readFileSync('boxes.txt', 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));

function report(name, packageName, calls, boxes, overlap, contain) {
  const manifest = new URL(`../../../node_modules/${packageName}/package.json`, import.meta.url);
  const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
  const answers = (call) => boxes.flatMap((a) => boxes.map((b) => Number(call(a, b)))).join('');
  console.log([name, version, calls, answers(overlap), contain && answers(contain)].join('|'));
}

const phaser = numbers.map((box) => new Rectangle(...box));
report('Phaser', 'phaser', 'RectangleToRectangle', phaser, RectangleToRectangle);
report(
  'Phaser',
  'phaser',
  'Overlaps, ContainsRect',
  phaser,
  Rectangle.Overlaps,
  Rectangle.ContainsRect,
);
report(
  'pixi.js',
  'pixi.js',
  'intersects, containsRect',
  numbers.map((box) => new PixiRectangle(...box)),
  (a, b) => a.intersects(b),
  (a, b) => a.containsRect(b),
);
report(
  'three.js',
  'three',
  'Box2.intersectsBox, containsBox',
  numbers.map(([x, y, w, h]) => new Box2(new Vector2(x, y), new Vector2(x + w, y + h))),
  (a, b) => a.intersectsBox(b),
  (a, b) => a.containsBox(b),
);
