import { type BotName, createBot } from '../../bots/create-bot';
import type { Controls } from '../../input/controls';
import type { Pilot } from './run';

export function personPilot(controls: Controls, camera: { readonly heading: number }): Pilot {
  return {
    makesOwnChoices: false,
    decide: (world, command) => controls.fill(command, camera.heading, world.state.interaction.isHolding),
  };
}

export function botPilot(name: BotName, seed: string): Pilot {
  const bot = createBot(name, seed);
  return { makesOwnChoices: true, decide: (world, command) => bot.decide(world, command) };
}
