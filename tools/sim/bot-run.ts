import type { Bot } from '../../src/bots/bot';
import { BOT_NAMES, type BotName, createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import type { Content } from '../../src/content/catalog';
import { RUN_PREFIX } from '../../src/save/parts';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import {
  createPapers,
  noteArrival,
  recordRun,
  type RunPapers,
  type RunRecord,
  type SavedBot,
} from '../../src/save/run/run-record';
import { SaveError } from '../../src/save/save-error';
import type { SaveStore } from '../../src/save/save-store';
import { Vault } from '../../src/save/vault';
import { startRun } from '../../src/sim/headless';
import { isOver, type RunSetup } from '../../src/sim/state';
import type { World } from '../../src/sim/world';

const RECORD_NAME = `${RUN_PREFIX}sim`;

/** A headless run that keeps its checkpoints, so that its save is as good as one from the browser. */
export class BotRun {
  private readonly bot: Bot;
  private readonly savedBot: SavedBot;

  private constructor(
    readonly world: World,
    readonly papers: RunPapers,
    name: BotName,
    memory?: object,
  ) {
    this.bot = createBot(name, world.state.setup.seed, memory);
    this.savedBot = { name, memory: this.bot.memory };
    noteArrival(papers, world, this.savedBot);
  }

  static start(content: Content, setup: RunSetup, bot: BotName): BotRun {
    return new BotRun(startRun(content, setup), createPapers(), bot);
  }

  /** The latest run in the store. Unless a bot is named, its own plays on; after a person, the expert. */
  static async load(content: Content, store: SaveStore, bot?: BotName): Promise<BotRun> {
    const vault = new Vault(store);
    const names = (await vault.names()).filter((name) => name.startsWith(RUN_PREFIX));
    const records = (await Promise.all(names.map((name) => vault.read(name)))) as RunRecord[];
    const [latest] = records.sort((a, b) => b.savedAt - a.savedAt);
    if (!latest) throw new SaveError('unplayable', 'This save holds no run.');
    const opened = openRun(content, latest);
    const losses = describeLosses(opened);
    if (losses) console.error(`warning: ${losses}`);
    const name = bot ?? BOT_NAMES.find((known) => known === opened.bot?.name) ?? 'expert';
    return new BotRun(opened.world, opened.papers, name, opened.bot?.name === name ? opened.bot.memory : undefined);
  }

  playUntil(lastTick: number): void {
    const { world } = this;
    while (!isOver(world) && world.state.tick < lastTick) {
      playUntil(world, this.bot, world.state.tick + 1);
      noteArrival(this.papers, world, this.savedBot);
    }
  }

  record(savedAt = Date.now()): RunRecord {
    return recordRun(this.world, this.papers, this.savedBot, savedAt);
  }

  save(store: SaveStore): Promise<void> {
    return new Vault(store).put(RECORD_NAME, this.record(), 0);
  }
}
