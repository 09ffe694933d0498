import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Content } from '../src/content/catalog';
import { listLockedInPool } from '../src/content/unlocks';
import { ticksOf } from '../src/core/time';
import { earnedIn } from '../src/save/career/caravan';
import { creditFinishedRun, describeEntry, measureCredit } from '../src/save/career/credit';
import { createProgress, type Progress } from '../src/save/career/progress';
import { SAVE_VERSION } from '../src/save/migrations';
import { PROGRESS_RECORD, RUN_PREFIX } from '../src/save/record-kinds';
import type { RunRecord } from '../src/save/run/run-record';
import { printSave } from '../src/save/save-file';
import { NO_ENTITY } from '../src/sim/ecs/components';
import { isOver } from '../src/sim/state/run';
import type { World } from '../src/sim/state/world';
import { createCommand, runCommand, UserError } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';
import { PROJECT_FOLDER } from './lib/site';
import { BotRun } from './sim/bot-run';

const FILE = join('tests', 'fixtures', `release-${SAVE_VERSION}`, 'sample.save.json');
const PATIENCE_TICKS = ticksOf(15 * 60);
const SEEDS_TRIED = 10;
const SETUP = { performer: 'juggler', tier: 1, pool: 'starting', isInvulnerable: false } as const;

const options = createCommand('sample-save', `Lets bots play a short career, and keeps its save as ${FILE}.`)
  .option('--force', 'replace the file. Never do that once its version has been released')
  .parse()
  .opts<{ force?: true }>();

function playCareer(content: Content): Progress {
  return ['first', 'second'].reduce((progress, seed) => {
    const run = BotRun.start(content, { ...SETUP, seed }, 'idle');
    run.playUntil(PATIENCE_TICKS);
    const credit = measureCredit(run.world, run.papers, Date.now());
    return creditFinishedRun(content, progress, credit, describeEntry(run.world, run.papers, 'idle', credit.time));
  }, createProgress());
}

/** A moment with something of every sort in it. */
function isMidFight({ state, members }: World): boolean {
  return (
    state.act.headlinerEntity !== NO_ENTITY &&
    [members.Mark, members.Projectile, members.Pickup].every(({ length }) => length > 0)
  );
}

function playIntoFight(content: Content, progress: Progress): RunRecord {
  const locked = listLockedInPool(content, earnedIn(progress));
  for (let seed = 1; seed <= SEEDS_TRIED; seed++) {
    console.error(`Playing seed ${seed} up to its first Headliner...`);
    const run = BotRun.start(content, { ...SETUP, seed: String(seed), pool: 'full', locked }, 'expert');
    const { world } = run;
    while (!isOver(world) && !isMidFight(world) && world.state.tick < PATIENCE_TICKS)
      run.playUntil(world.state.tick + 1);
    if (!isOver(world) && isMidFight(world)) return run.record();
  }
  throw new UserError(`the expert reached no Headliner on ${SEEDS_TRIED} seeds.`);
}

await runCommand(() => {
  const path = join(PROJECT_FOLDER, FILE);
  if (existsSync(path) && !options.force)
    throw new UserError(`${FILE} exists. If its version is not yet released, use --force.`);
  const content = loadContentFolder();
  const progress = playCareer(content);
  const records = new Map<string, unknown>([
    [PROGRESS_RECORD, progress],
    [`${RUN_PREFIX}sample`, playIntoFight(content, progress)],
  ]);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, printSave(records));
  console.error(`Wrote ${FILE}`);
});
