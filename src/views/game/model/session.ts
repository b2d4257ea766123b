import { createStore, type StoreApi } from 'zustand/vanilla';
import { HITBOXES } from './entity.ts';
import { step, type GameRules, type Input } from './step.ts';
import { createWorld, EFFECT_STEPS, type World } from './world.ts';

export const STEP_MS = 1000 / 60;
const SLOW_MOTION = 0.2;
/** After a stall the game drops the lost time, and does not race to catch up. */
const LONGEST_FRAME_MS = 100;

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** What a session needs from the page. */
export interface Surroundings {
  settings: () => Omit<GameRules, 'hitboxes'>;
  readInput: (world: World) => Input;
  onStep: (world: World) => void;
}

export interface SessionState {
  /** Changed in place. The store tells its listeners after each batch of steps. */
  world: World;
  seed: number;
  phase: Phase;
  best: number;
  hitboxes: GameRules['hitboxes'];
  isSlow: boolean;
  pausesOnHit: boolean;

  restart: (seed?: number) => void;
  play: () => void;
  pause: () => void;
  stepOnce: () => void;
  /** Runs the whole steps that fit into the time that has passed, and keeps the rest for later. */
  advance: (ms: number) => void;
}

export type Session = StoreApi<SessionState>;

export function createSession(firstSeed: number, around: Surroundings): Session {
  // Half a step ahead, so that a 60 Hz screen's jitter never gives a frame two steps or none.
  let unspentMs = STEP_MS / 2;

  return createStore<SessionState>((set, get) => {
    /** Runs one step, and gives the phase that follows it. */
    function runStep(): Phase {
      const { world, hitboxes, pausesOnHit } = get();
      // The fatal frame stays, to be inspected, while its explosion burns out.
      if (world.lives === 0) return ++world.stepsSinceEnd < EFFECT_STEPS ? 'playing' : 'over';
      step(world, around.readInput(world), { ...around.settings(), hitboxes });
      around.onStep(world);
      if (world.lives === 0) set({ best: Math.max(get().best, world.score) });
      const isEventful = world.effects.some(({ born }) => born === world.frame);
      return pausesOnHit && isEventful ? 'paused' : 'playing';
    }

    return {
      world: createWorld(firstSeed),
      seed: firstSeed,
      phase: 'ready',
      best: 0,
      hitboxes: HITBOXES,
      isSlow: false,
      pausesOnHit: false,

      restart: (seed = get().seed) => set({ world: createWorld(seed), seed, phase: 'ready' }),

      play() {
        if (get().phase === 'over') get().restart();
        unspentMs = STEP_MS / 2;
        set({ phase: 'playing' });
      },

      pause() {
        if (get().phase === 'playing') set({ phase: 'paused' });
      },

      stepOnce() {
        if (get().phase !== 'over') set({ phase: runStep() === 'over' ? 'over' : 'paused' });
      },

      advance(ms) {
        let { phase } = get();
        unspentMs += Math.min(ms, LONGEST_FRAME_MS) * (get().isSlow ? SLOW_MOTION : 1);
        if (unspentMs < STEP_MS) return;
        for (; unspentMs >= STEP_MS && phase === 'playing'; unspentMs -= STEP_MS) phase = runStep();
        set({ phase });
      },
    };
  });
}
