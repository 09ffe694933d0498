import { clamp, cos, headingOf, length2, sin } from '../core/maths';
import { createRandom } from '../core/random';
import { type Command, createCommand, setAim, setMove } from '../sim/command';
import type { RunView } from '../sim/read';
import type { Bot } from './bot';
import { recallMemory } from './recall-memory';
import { createRunnerMemory, Runner } from './runner';
import { EXPERT, NOVICE } from './temperaments';
import { isReadyToAnswer } from './troupe-sense';

export const BOT_NAMES = ['idle', 'circler', 'novice', 'expert'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Of the circler's laps, as a share of the radius of the open ring. */
const LAP_SHARE = 0.9;

/** Takes the first card, and moves as it is told. */
function createPlainBot(move: (run: RunView, command: Command) => void): Bot {
  return {
    memory: {},
    decide(run, command) {
      Object.assign(command, createCommand(), { cheats: command.cheats });
      if (run.state.phase === 'playing') move(run, command);
      if (isReadyToAnswer(run)) Object.assign(command, { choice: 0, offer: run.player.troupe.offerNumber });
    },
  };
}

/** Round the ring, whatever is in the way. */
function runLaps({ player: { motor }, terrain }: RunView, command: Command): void {
  const lapRadius = terrain.arena.ringRadius * LAP_SHARE;
  const outward = clamp((lapRadius - length2(motor.x, motor.z)) / 4, -1, 1);
  const heading = headingOf(motor.x, motor.z) + (Math.PI / 2) * (1 - outward * 0.7);
  setMove(command, sin(heading), cos(heading));
  setAim(command, heading);
}

/** With one seed, two bots of one Performer would make the same moves. */
export function seedOfSeat(seed: string, seat: number): string {
  return seat === 0 ? seed : `${seed}/${seat}`;
}

/** With the `memory` of an earlier bot of the same name, it plays on exactly as that one would have. */
export function createBot(name: BotName, seed: string, memory: object = {}): Bot {
  if (name === 'idle') return createPlainBot(() => {});
  if (name === 'circler') return createPlainBot(runLaps);
  const fresh = createRunnerMemory(createRandom(seed, 'bot'));
  return new Runner(name === 'expert' ? EXPERT : NOVICE, recallMemory(memory, fresh));
}
