import { type BotName, createBot } from '../../bots/create-bot';
import type { Controls } from '../../input/controls';
import type { Pilot } from './run';

export function personPilot(controls: Controls, camera: { readonly heading: number }): Pilot {
  return {
    makesOwnChoices: false,
    decide: (world, command) => controls.fill(command, camera.heading, world.state.interaction.isHolding),
  };
}

export function botPilot(name: BotName, seed: string, memory?: object): Pilot {
  const bot = createBot(name, seed, memory);
  return {
    makesOwnChoices: true,
    bot: { name, memory: bot.memory },
    decide: (world, command) => bot.decide(world, command),
  };
}
