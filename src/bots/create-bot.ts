import { createRandom } from '../core/random';
import { NO_CHOICE } from '../sim/command';
import type { Bot } from './bot';
import { createRunnerMemory, Runner, type RunnerMemory } from './runner';
import { EXPERT, NOVICE } from './temperaments';

export const BOT_NAMES = ['idle', 'novice', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Stands still and takes the first card. */
const IDLE: Bot = {
  memory: {},
  decide({ state }, command) {
    command.moveX = command.moveZ = command.aim = 0;
    command.jumpPressed = command.jumpHeld = command.interactHeld = false;
    command.choice = state.phase === 'playing' ? NO_CHOICE : 0;
  },
};

/** With the `memory` of an earlier bot of the same name, it plays on exactly as that one would have. */
export function createBot(name: BotName, seed: string, memory: object = {}): Bot {
  if (name === 'idle') return IDLE;
  const fresh = createRunnerMemory(createRandom(seed, 'bot'));
  return new Runner(name === 'expert' ? EXPERT : NOVICE, { ...fresh, ...(memory as Partial<RunnerMemory>) });
}
