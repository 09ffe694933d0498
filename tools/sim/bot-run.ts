import { listRulePacks } from '../../src/app/saving/rule-packs';
import { listRulePacksOfRun } from '../../src/save/career/pack-careers';
import type { Bot } from '../../src/bots/bot';
import { BOT_NAMES, type BotName, createBot, seedOfSeat } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { PlayMeter } from '../../src/bots/play-measures';
import type { Content } from '../../src/content/catalog';
import { hashData } from '../../src/core/hash';
import { type CarriedPack, pickNeededPacks } from '../../src/save/carried-packs';
import { listRuns, PACKS_RECORD, RUN_PREFIX } from '../../src/save/record-kinds';
import { RecordStore } from '../../src/save/record-store';
import { Recorder } from '../../src/save/replay/recorder';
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
import { startRun } from '../../src/sim/headless';
import type { RunSetup } from '../../src/sim/state/run';
import type { World } from '../../src/sim/state/world';
import { resumePlayLog, savePlayLog } from './saved-play-log';

const RECORD_NAME = `${RUN_PREFIX}sim`;

interface SaveOptions {
  /** Those that are laid over the content. */
  packs?: readonly CarriedPack[];
  /** The store is the one that the run was loaded from. */
  isWhereLoaded?: boolean;
}

async function readRecords(recordStore: RecordStore): Promise<Map<string, unknown>> {
  const names = await recordStore.names();
  return new Map(await Promise.all(names.map(async (name) => [name, await recordStore.read(name)] as const)));
}

const hashOfRun = ({ snapshot, bot }: RunRecord): string => hashData([snapshot, bot]);

/** A headless run that keeps its checkpoints, so that its save is as good as one from the browser. */
export class BotRun {
  /** Of the first player. */
  readonly meter: PlayMeter;
  readonly recorder: Recorder;
  private readonly bots: Bot[];
  private readonly savedBot: SavedBot;

  private constructor(
    readonly world: World,
    readonly papers: RunPapers,
    name: BotName,
    saved?: SavedBot,
    playLog?: unknown,
    /** The record that this run carries on in full, and so may replace. */
    private readonly formerName?: string,
  ) {
    const { seed } = world.state.setup;
    const memories = [saved?.memory, ...(saved?.partners ?? [])];

    this.bots = world.players.map(({ index }) => createBot(name, seedOfSeat(seed, index), memories[index]));
    const [memory, ...partners] = this.bots.map((bot) => bot.memory);
    this.savedBot = { name, memory, ...(partners.length > 0 && { partners }) };
    this.meter = new PlayMeter(0, resumePlayLog(playLog, world.state.tick));
    this.recorder = new Recorder(world, papers);
    noteArrival(papers, world, this.savedBot);
  }

  static start(content: Content, setup: RunSetup, bot: BotName): BotRun {
    return new BotRun(startRun(content, setup), createPapers(), bot);
  }

  /** The latest run in the store. Unless a bot is named, its own plays on; after a person, the expert. */
  static async load(content: Content, store: SaveStore, bot?: BotName): Promise<BotRun> {
    const runs = listRuns(await readRecords(new RecordStore(store))).sort(([, a], [, b]) => b.savedAt - a.savedAt);
    if (runs.length === 0) throw new SaveError('unplayable', 'This save holds no run.');
    const [recordName, latest] = runs[0];
    const opened = openRun(content, latest);
    const losses = describeLosses(opened);
    if (losses) console.error(`warning: ${losses}`);
    const name = bot ?? BOT_NAMES.find((known) => known === opened.bot?.name) ?? 'expert';
    const saved = opened.bot?.name === name ? opened.bot : undefined;
    // A person's run, or one that has lost something, stays as it was.
    const formerName = latest.bot && !losses ? recordName : undefined;
    return new BotRun(opened.world, opened.papers, name, saved, latest.playLog, formerName);
  }

  playUntil(lastTick: number): void {
    const watch = (world: World): void => {
      this.meter.watch(world);
      // A retry can carry the recording on only from the end of a segment.
      if (noteArrival(this.papers, world, this.savedBot)) this.recorder.flush();
    };
    playUntil(this.world, this.bots, lastTick, watch, (commands) => this.recorder.record(commands));
  }

  get botName(): string {
    return this.savedBot.name;
  }

  record(savedAt = Date.now()): RunRecord {
    this.papers.recording = this.recorder.flush();
    const playLog = savePlayLog(this.meter.log, this.world.state.tick);
    return { ...recordRun(this.world, this.papers, this.savedBot, savedAt), playLog };
  }

  /** As the store's latest run. It replaces only its own earlier self, or a run that is just the same. */
  async save(store: SaveStore, { packs = [], isWhereLoaded = false }: SaveOptions = {}): Promise<void> {
    const recordStore = new RecordStore(store);
    const records = await readRecords(recordStore);
    const runs = listRuns(records);
    this.papers.rulePacks = markPapers(this.papers, this.world, packs).rulePacks;
    await this.recorder.whenReady();
    const record = this.record(Math.max(Date.now(), ...runs.map(([, { savedAt }]) => savedAt + 1)));
    const hash = hashOfRun(record);
    let name = (isWhereLoaded && this.formerName) || runs.find(([, run]) => hashOfRun(run) === hash)?.[0];
    for (let count = 1; !name; count++) {
      const candidate = count === 1 ? RECORD_NAME : `${RECORD_NAME}-${count}`;
      if (!records.has(candidate)) name = candidate;
    }
    const others = runs.filter(([other]) => other !== name).map(([, run]) => run);
    const kept = pickNeededPacks((records.get(PACKS_RECORD) ?? []) as CarriedPack[], others);
    const carried = [...kept, ...packs.filter(({ text }) => !kept.some((pack) => pack.text === text))];
    const packRecords: [string, unknown][] = carried.length > 0 ? [[PACKS_RECORD, carried]] : [];
    await recordStore.putAll([[name, record], ...packRecords], [PACKS_RECORD]);
  }
}

/** With the packs that change this run's rules, as the game marks them. */
export function markPapers(
  papers: RunPapers,
  { content, state }: World,
  packs: readonly { name: string; text: string }[],
): RunPapers {
  const rulePacks = [...papers.rulePacks, ...listRulePacks(content, packs)];
  return { ...papers, rulePacks: listRulePacksOfRun(content, state.setup, rulePacks) };
}
