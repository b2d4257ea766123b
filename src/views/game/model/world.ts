import { createRandom, type Random } from '../../../geometry/random.ts';
import { Entity, SIZES, spawn, type Kind } from './entity.ts';

export const FIELD = { x: 0, y: 0, width: 320, height: 400 };
export const LIVES = 3;
export const EFFECT_STEPS = 40;

const SHIELD_STEPS = 90;
const CHAIN_STEPS = 50;
const LONGEST_CHAIN = 9;

/** An explosion or a few floating words. It is over EFFECT_STEPS after the frame of its birth. */
export interface Effect {
  x: number;
  y: number;
  born: number;
  /** What blew up, if anything did. */
  kind?: Kind;
  words: string;
}

export interface World {
  random: Random;
  frame: number;
  stepsSinceEnd: number;
  ship: Entity;
  bullets: Entity[];
  enemies: Entity[];
  /** The ship and both pools, in the order in which they are drawn. */
  all: Entity[];
  effects: Effect[];

  /** The frames at which the gun may fire, a wave comes, the shield drops and the chain breaks. */
  gunReady: number;
  nextWave: number;
  shieldEnds: number;
  chainEnds: number;

  score: number;
  lives: number;
  /** Kills in quick succession. Each is worth more than the last. */
  chain: number;
  doubleKills: number;
  tunnelled: number;

  /** Of the latest frame: bullet-against-enemy tests made, and whether they were swept. */
  checks: number;
  wasSwept: boolean;
}

export function createWorld(seed: number): World {
  const ship = new Entity('ship', () => {
    world.lives = Math.max(world.lives - 1, 0);
    world.shieldEnds = world.frame + SHIELD_STEPS;
    addEffect(world, ship, '', 'ship');
  });

  function onEnemyHit(enemy: Entity): void {
    world.chain = world.frame < world.chainEnds ? Math.min(world.chain + 1, LONGEST_CHAIN) : 1;
    world.chainEnds = world.frame + CHAIN_STEPS;
    world.score += 10 * world.chain;
    // Only the latest kill shows its points, or a pair's would be printed over each other.
    for (const effect of world.effects) if (effect.kind) effect.words = '';
    addEffect(world, enemy, `+${10 * world.chain}`, 'enemy');
  }

  function onBulletHit(bullet: Entity): void {
    if (bullet.hits !== 2) return;
    world.doubleKills++;
    addEffect(world, bullet, 'Double kill!');
  }

  // Enough bullets for the slowest stream to fill the height of the field.
  const bullets = Array.from({ length: 48 }, () => new Entity('bullet', onBulletHit));
  const enemies = Array.from({ length: 40 }, () => new Entity('enemy', onEnemyHit));
  const world: World = {
    random: createRandom(seed),
    frame: 0,
    stepsSinceEnd: 0,
    ship,
    bullets,
    enemies,
    all: [...enemies, ship, ...bullets],
    effects: Array.from({ length: 16 }, () => ({ x: 0, y: 0, born: -Infinity, words: '' })),
    gunReady: 0,
    nextWave: 0,
    shieldEnds: 0,
    chainEnds: 0,
    score: 0,
    lives: LIVES,
    chain: 0,
    doubleKills: 0,
    tunnelled: 0,
    checks: 0,
    wasSwept: false,
  };

  spawn([ship], (FIELD.width - SIZES.ship.width) / 2, FIELD.height - 60);
  // The first target is a pair dead ahead, where one bullet meets both.
  for (const x of [136, 150]) spawn(enemies, x, 40, 0, 1);
  return world;
}

/** Takes over the oldest effect, and puts it at the middle of an entity. */
export function addEffect(world: World, at: Entity, words: string, kind?: Kind): void {
  const oldest = world.effects.reduce((a, b) => (b.born < a.born ? b : a));
  const { width, height } = SIZES[at.kind];
  const middle = { x: at.x + width / 2, y: at.y + height / 2 };
  Object.assign(oldest, middle, { born: world.frame, words, kind });
}
