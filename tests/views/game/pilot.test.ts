import { expect, test } from 'vitest';
import { Pilot } from '../../../src/views/game/pilot.ts';
import { IDLE } from './fly.ts';

const SHIP = { x: 100, y: 300 };

test('a tap between two steps counts once', () => {
  const pilot = new Pilot();
  pilot.press('Space');
  pilot.release('Space');
  expect([pilot.read(SHIP).fire, pilot.read(SHIP).fire]).toEqual([true, false]);
});

test('opposite keys cancel, and two keys for one direction are no faster', () => {
  const pilot = new Pilot();
  for (const code of ['ArrowLeft', 'KeyD', 'ArrowUp', 'KeyW']) pilot.press(code);
  expect(pilot.read(SHIP)).toEqual({ x: 0, y: -5, fire: false });
});

test('a held pointer fires and draws the middle of the ship to it', () => {
  const pilot = new Pilot();
  pilot.aimAt(120, 310);
  expect(pilot.read(SHIP)).toEqual(IDLE);
  pilot.press('Pointer');
  expect(pilot.read(SHIP)).toEqual({ x: 2, y: -10, fire: true });
  pilot.releaseAll();
  expect(pilot.read(SHIP)).toEqual(IDLE);
});
