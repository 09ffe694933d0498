// A sample of a save: a career with a caravan, an unfinished run of each sort, and replays.
import { wagonsByPrice } from '../../src/content/billing';
import type { Content } from '../../src/content/catalog';
import { ticksOf } from '../../src/core/time';
import { createTerms } from '../../src/net/terms';
import { buyWagon, careerTerms, changesRuns, parkWagon, shelve, wearCostume } from '../../src/save/career/caravan';
import { creditFinishedRun, describeEntry, measureCredit } from '../../src/save/career/credit';
import { editCareer } from '../../src/save/career/pack-careers';
import { type Career, createProgress, type Progress } from '../../src/save/career/progress';
import type { CarriedPack } from '../../src/save/carried-packs';
import { PROGRESS_RECORD, RUN_PREFIX } from '../../src/save/record-kinds';
import { type Ghost, summarise } from '../../src/save/replay/ghost';
import { type PackedReplay, packReplay } from '../../src/save/replay/replay';
import { ReplayLibrary } from '../../src/save/replay/replay-library';
import { exportReplays } from '../../src/save/replay/replay-transfer';
import { recordRun, type RunRecord } from '../../src/save/run/run-record';
import { printExport } from '../../src/save/save-file';
import { MemorySaveStore } from '../../src/save/save-store';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { challengeSetup } from '../../src/sim/run-terms';
import { isOver, type RunSetup } from '../../src/sim/state/run';
import type { World } from '../../src/sim/state/world';
import { UserError } from '../lib/command-line';
import { BotRun, markPapers } from '../sim/bot-run';
import { SHOW_ID } from './project';

const PATIENCE_TICKS = ticksOf(15 * 60);
const BRIEF_TICKS = ticksOf(15);
const SEEDS_TRIED = 10;
const SETUP = { seed: 'first', performer: 'juggler', tier: 1, pool: 'full', isInvulnerable: false } as const;

function play(content: Content, terms: Partial<RunSetup>, bot: 'idle' | 'expert', lastTick: number): BotRun {
  const run = BotRun.start(content, { ...SETUP, ...terms }, bot);
  run.playUntil(lastTick);
  return run;
}

function credit(progress: Progress, { world, papers, botName }: BotRun): Progress {
  const earned = measureCredit(world, papers, Date.now());
  return creditFinishedRun(world.content, progress, earned, describeEntry(world, papers, botName, earned.time));
}

/** It is given the Guineas for every wagon. */
function furnish(content: Content, career: Career): Career {
  const wagons = wagonsByPrice(content);
  const guineas = wagons.reduce((sum, { price }) => sum + price, career.totals.guineas ?? 0);
  const rich = { ...career, totals: { ...career.totals, guineas } };
  const bought = wagons.reduce<Career>((soFar, wagon) => buyWagon(soFar, wagon, Date.now()), rich);
  const [costume] = content.costumes.list;
  const dressed = wearCostume(bought, costume.performer, costume.id);
  return shelve(content, parkWagon(dressed, wagons.find(changesRuns)!.id, true), content.items.list[0].id, true);
}

/** A moment with something of every sort in it, under a bill that was chosen at a door. */
function isMidFight({ state: { act }, members }: World): boolean {
  return (
    act.index > 0 &&
    act.headlinerEntity !== NO_ENTITY &&
    [members.Mark, members.Projectile, members.Pickup].every(({ length }) => length > 0)
  );
}

function playIntoFight(content: Content, career: Career): RunRecord {
  // With nothing locked but what is shelved, so that the doors have house rules to offer.
  const terms = { ...careerTerms(content, career), pool: 'full', locked: career.shelved, mode: 'short' } as const;
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    console.error(`Playing seed ${seed} up to its second Headliner...`);
    const run = play(content, { ...terms, seed: String(seed) }, 'expert', 0);
    const { world } = run;
    while (!isOver(world) && !isMidFight(world) && world.state.tick < PATIENCE_TICKS)
      run.playUntil(world.state.tick + 1);
    if (!isOver(world) && isMidFight(world)) return run.record();
  }
  throw new UserError(`the expert reached no second Headliner on ${SEEDS_TRIED} seeds.`);
}

/** As the guest in the second seat keeps it. */
function playInTroupe(content: Content): RunRecord {
  const { world, papers } = play(content, { partners: ['acrobat'] }, 'expert', BRIEF_TICKS);
  const seats = world.players.map(({ performer, index }) => ({ id: `id-${index}`, name: `Bot ${index}`, performer }));
  const run = { id: 'sample-run', terms: createTerms(content, world.state.setup), seats };
  const room = { code: 'sample-room', key: 'sample-key', seat: 1, packs: null, run };
  return recordRun(world, { ...papers, room }, undefined, Date.now());
}

/** `packed` is the content with the pack laid over it. */
export async function playCareer(
  content: Content,
  packed: Content,
  pack: CarriedPack,
): Promise<{ saveText: string; replay: PackedReplay; ghost: Ghost }> {
  const lost = play(content, { mode: 'short' }, 'idle', PATIENCE_TICKS);
  const show = play(packed, challengeSetup(packed, SHOW_ID, SETUP), 'expert', BRIEF_TICKS);
  Object.assign(show.papers, markPapers(show.papers, show.world, [pack]));
  const showRecord = show.record();
  const progress = editCareer(credit(credit(createProgress(), show), lost), [], (career) => furnish(content, career));

  const ghost = { ...summarise(lost.world, progress.history[0], 0), track: lost.recorder.track };
  const replay = await packReplay(ghost, await lost.recorder.finish());
  const library = new ReplayLibrary(new MemorySaveStore());
  await library.add(replay, { addedAt: ghost.entry.endedAt, isKept: true, isForeign: false });
  await library.noteRun(ghost);

  const records = new Map<string, unknown>([
    [PROGRESS_RECORD, progress],
    [`${RUN_PREFIX}show`, showRecord],
    [`${RUN_PREFIX}troupe`, playInTroupe(content)],
    [`${RUN_PREFIX}sample`, playIntoFight(content, progress)],
  ]);
  return { saveText: printExport(records, [pack], await exportReplays(library)), replay, ghost };
}
