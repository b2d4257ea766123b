import { HITBOXES, spawn } from '../../../src/views/game/model/entity.ts';
import { step, type GameRules } from '../../../src/views/game/model/step.ts';
import { createWorld, type World } from '../../../src/views/game/model/world.ts';

export const IDLE = { x: 0, y: 0, fire: false };
export const RULES = { naive: false, swept: false, speed: 8, hitboxes: HITBOXES };

/** A world with only these enemies and bullets, all at rest, and no waves to come. */
export function worldWith(enemies: number[][], bullets: number[][] = []) {
  const world = createWorld(1);
  world.nextWave = Infinity;
  for (const enemy of world.enemies) enemy.active = false;
  for (const [x, y] of enemies) spawn(world.enemies, x, y);
  for (const [x, y] of bullets) spawn(world.bullets, x, y);
  return world;
}

export function run(world: World, steps: number, rules?: Partial<GameRules>, input = IDLE) {
  for (let count = 0; count < steps; count++) step(world, input, { ...RULES, ...rules });
  return world;
}

/** A player who fires all the time while weaving from side to side. */
export function weave({ frame }: World) {
  return { x: frame % 120 < 60 ? 5 : -5, y: frame % 14 < 7 ? -1 : 1, fire: true };
}

export function activeIn(pool: World['all']) {
  return pool.filter((entity) => entity.active);
}
