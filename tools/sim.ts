import { Option } from 'commander';
import { BOT_NAMES, type BotName } from '../src/bots/create-bot';
import { ticksOf } from '../src/core/time';
import { SaveError } from '../src/save/save-error';
import { MAX_PLAYERS } from '../src/sim/state/player';
import { isOver } from '../src/sim/state/run';
import { createCommand, runCommand, UserError, userPath, wholeNumber } from './lib/command-line';
import { BotRun, markPapers } from './sim/bot-run';
import { FileSaveStore } from './sim/file-save-store';
import { joinRoom, parseRoomUrl } from './sim/join';
import { loadPackedContent } from './sim/packs';
import { playReplayFile } from './sim/replay';
import { refuseReplayTarget, writeReplayFile } from './sim/replay-files';
import { describeProgress, describeRun, PROGRESS_TICKS, reportRun } from './sim/report';
import { checkAgainstSave, parsePlayers, readSetup, type SetupOptions } from './sim/setup';
import { addShowOptions } from './sim/show-options';

/** An invulnerable bot that never finds the door would otherwise play for ever. */
const DEFAULT_LAST_TICK = ticksOf(2 * 60 * 60);
/** A replay holds its own setup and commands. */
const REPLAY_OPTIONS = ['replay', 'ticks', 'content', 'pack', 'json'];

interface Options extends SetupOptions {
  bot: BotName;
  ticks: number;
  content?: string;
  pack?: string[];
  save?: string;
  load?: string;
  record?: string;
  replay?: string;
  join?: URL;
  seats: number;
  json?: true;
}

const addPath = (path: string, earlier: string[] = []): string[] => [...earlier, userPath(path)];

const command = addShowOptions(createCommand('sim', 'Lets bots play one run with no picture, and says how it went.'))
  .option('--seed <text>', 'any text', '1')
  .option('--performer <id>', 'default: the first on the bill')
  .addOption(
    new Option('--players <ids>', 'two to four Performers in one world, such as juggler,clown')
      .argParser(parsePlayers)
      .conflicts('performer'),
  )
  .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('expert'))
  .option('--tier <n>', 'the difficulty tier', wholeNumber(1), 1)
  .addOption(new Option('--pool <pool>', 'what can be offered and found').choices(['starting', 'full']).default('full'))
  .option('--invulnerable', 'the Performer takes no damage')
  .option('--ticks <n>', 'stop at this tick of the run; 60 make a second', wholeNumber(0), DEFAULT_LAST_TICK)
  .option('--content <dir>', 'a content folder to use in place of the game’s own', userPath)
  .option('--pack <file>', 'lay a pack over the content; repeat it for more, and later ones win', addPath)
  .option('--save <file>', 'add the run to this file when it stops', userPath)
  .option('--load <file>', 'play on from a save, which holds the setup and the bot', userPath)
  .option('--record <file>', 'write the run’s replay to this file when it stops', userPath)
  .option('--replay <file>', 'play a replay, and verify it', userPath)
  .addOption(
    new Option('--join <url>', 'seat the bot in the room of this link; the first to arrive sets the terms')
      .argParser(parseRoomUrl)
      .conflicts(['players', 'save', 'load', 'replay']),
  )
  .option('--seats <n>', 'with --join: play starts when this many are seated', wholeNumber(1, MAX_PLAYERS), 2)
  .option('--json', 'print one JSON object')
  .parse();
const options = command.opts<Options>();
const wasTyped = (name: keyof Options): boolean => command.getOptionValueSource(name) === 'cli';

async function replay(path: string): Promise<void> {
  const needless = command.options.find((option) => {
    const name = option.attributeName() as keyof Options;
    return wasTyped(name) && !REPLAY_OPTIONS.includes(name);
  });
  if (needless) throw new UserError(`${needless.long} cannot be used with --replay, which holds the whole run.`);
  const { content } = loadPackedContent(options.content, options.pack ?? []);
  await playReplayFile(content, path, wasTyped('ticks') ? options.ticks : Infinity, options.json === true);
}

async function join(url: URL): Promise<void> {
  const { content, packs } = loadPackedContent(options.content, options.pack ?? []);
  const { seats, bot, ticks: lastTick, record } = options;
  const setup = readSetup(content, options, wasTyped);
  const { world, papers, recorder, report } = await joinRoom(content, { url, seats, bot, lastTick, setup, packs });
  if (record !== undefined) await writeReplayFile(record, world, recorder, markPapers(papers, world, packs), bot);
  console.log(options.json ? JSON.stringify(report) : describeRun(report));
}

async function simulate(): Promise<void> {
  if (options.replay !== undefined) return replay(options.replay);
  if (options.record !== undefined) await refuseReplayTarget(options.record, options.save);
  if (options.join) return join(options.join);
  if (wasTyped('seats')) throw new UserError('--seats is for --join. For several bots in one process, use --players.');
  const { content, packs } = loadPackedContent(options.content, options.pack ?? []);
  const target = options.save === undefined ? undefined : FileSaveStore.openToWrite(options.save);
  const run =
    options.load === undefined
      ? BotRun.start(content, readSetup(content, options, wasTyped), options.bot)
      : await BotRun.load(content, FileSaveStore.open(options.load), wasTyped('bot') ? options.bot : undefined);
  if (options.load !== undefined) checkAgainstSave(content, run.world.state, options, wasTyped);
  const { world } = run;
  while (!isOver(world) && world.state.tick < options.ticks) {
    if (world.state.tick > 0) console.error(describeProgress(world));
    run.playUntil(Math.min(options.ticks, world.state.tick + PROGRESS_TICKS));
  }
  if (target) await run.save(target, { packs, isWhereLoaded: options.save === options.load });
  if (options.record !== undefined)
    await writeReplayFile(options.record, world, run.recorder, markPapers(run.papers, world, packs), run.botName);
  const report = reportRun(world, run.meter.report(world));
  console.log(options.json ? JSON.stringify(report) : describeRun(report));
}

await runCommand(() =>
  simulate().catch((error: unknown) => {
    throw error instanceof SaveError ? new UserError(error.message) : error;
  }),
);
