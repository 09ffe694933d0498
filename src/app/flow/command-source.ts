import { type BotName, createBot } from '../../bots/create-bot';
import type { Controls } from '../../input/controls';
import type { SavedBot } from '../../save/run/run-record';
import type { Command } from '../../sim/command';
import type { RunView } from '../../sim/read';

/** Makes a player's commands: a person at the controls, a bot or a scenario's script. */
export interface CommandSource {
  /** It picks its own cards, so no screen waits for it. */
  readonly makesOwnChoices: boolean;
  /** It answers level-ups and chests, but leaves the shop to the player. */
  readonly picksCards?: boolean;
  /** What a save must keep for a bot to play on. */
  readonly bot?: SavedBot;
  /** It stands in for somebody at another computer. */
  readonly isAbsent?: boolean;
  decide(run: RunView, command: Command): void;
}

const ABSENT: CommandSource = {
  makesOwnChoices: true,
  isAbsent: true,
  decide: (_, command) => void (command.isAway = true),
};

export function seatAmongAbsent(source: CommandSource, seat: number, players: number): CommandSource[] {
  return Array.from({ length: players }, (_, index) => (index === seat ? source : ABSENT));
}

export function humanSource(controls: Controls, camera: { readonly heading: number }): CommandSource {
  return {
    makesOwnChoices: false,
    decide: ({ player }, command) => controls.fill(command, camera.heading, player.interaction.isHolding),
  };
}

export function botSource(name: BotName, seed: string, memory?: object): CommandSource {
  const bot = createBot(name, seed, memory);
  return {
    makesOwnChoices: true,
    bot: { name, memory: bot.memory },
    decide: (run, command) => bot.decide(run, command),
  };
}
