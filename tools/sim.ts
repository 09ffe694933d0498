import { Option } from 'commander';
import { BOT_NAMES, type BotName, createBot } from '../src/bots/create-bot';
import { isOver, playUntil } from '../src/bots/play';
import type { Content } from '../src/content/catalog';
import { ticksOf } from '../src/core/time';
import { startRun } from '../src/sim/headless';
import { RUN_MODES, type RunSetup } from '../src/sim/state';
import { createCommand, runCommand, typedPath, UserError, wholeNumber } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';
import { describeProgress, describeRun, reportRun } from './sim/report';

/** An invulnerable bot that never finds the door would otherwise play for ever. */
const DEFAULT_LAST_TICK = ticksOf(2 * 60 * 60);
const PROGRESS_TICKS = ticksOf(120);

interface Options extends Pick<RunSetup, 'seed' | 'tier' | 'mode' | 'pool'> {
  performer?: string;
  bot: BotName;
  ticks: number;
  invulnerable?: true;
  content?: string;
  json?: true;
}

const options = createCommand('sim', 'Lets a bot play one run with no picture, and says how it went.')
  .option('--seed <text>', 'any text', '1')
  .option('--performer <id>', 'default: the first on the bill')
  .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('expert'))
  .option('--tier <n>', 'the difficulty tier', wholeNumber(1), 1)
  .addOption(new Option('--mode <mode>', 'three Acts, or one arena without end').choices(RUN_MODES).default('show'))
  .addOption(new Option('--pool <pool>', 'what can be offered and found').choices(['starting', 'full']).default('full'))
  .option('--invulnerable', 'the Performer takes no damage')
  .option('--ticks <n>', 'stop at this tick; 60 make a second', wholeNumber(0), DEFAULT_LAST_TICK)
  .option('--content <dir>', 'a content folder to use in place of the game’s own', typedPath)
  .option('--json', 'print one JSON object')
  .parse()
  .opts<Options>();

function readSetup({ performers, config }: Content): RunSetup {
  const ids = performers.list.toSorted((a, b) => a.billing - b.billing).map(({ id }) => id);
  const { seed, performer = ids[0], tier, mode, pool } = options;
  if (!ids.includes(performer))
    throw new UserError(`there is no Performer "${performer}". Choose from ${ids.join(', ')}.`);
  const tiers = config.run.tiers.length;
  if (tier > tiers) throw new UserError(`there is no tier ${tier}. The highest is ${tiers}.`);
  return { seed, performer, tier, mode, pool, isInvulnerable: options.invulnerable === true };
}

await runCommand(() => {
  const content = loadContentFolder(options.content);
  const world = startRun(content, readSetup(content));
  const bot = createBot(options.bot, options.seed);
  while (!isOver(world) && world.state.tick < options.ticks) {
    if (world.state.tick > 0) console.error(describeProgress(world));
    playUntil(world, bot, Math.min(options.ticks, world.state.tick + PROGRESS_TICKS));
  }
  const report = reportRun(world);
  console.log(options.json ? JSON.stringify(report) : describeRun(report));
});
