// `npm run sim -- --replay FILE`.
import { PlayMeter } from '../../src/bots/play-measures';
import type { Content } from '../../src/content/catalog';
import { ticksOf } from '../../src/core/time';
import { type Ghost, scoreOf } from '../../src/save/replay/ghost';
import { unpackReplay } from '../../src/save/replay/replay';
import { ReplayPlayer } from '../../src/save/replay/replay-player';
import { judge, OTHER_RULES, type Verdict } from '../../src/save/replay/verdict';
import { formatClock } from '../../src/ui/format';
import { UserError } from '../lib/command-line';
import { namingFile, readReplayFile } from './replay-files';
import { describeProgress, describeRun, PROGRESS_TICKS, reportRun } from './report';
import { resumePlayLog } from './saved-play-log';

/** A stranger's text must not drive the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** What the file itself says, in the fields of the usual report that it has. */
function printClaim({ entry, build }: Ghost, isJson: boolean): void {
  const { seconds, level, kills, peakEnemies } = entry;
  const outcome = entry.outcome === 'abandoned' ? 'running' : entry.outcome;
  const [act, boxOffice] = [entry.actIndex + 1, scoreOf({ entry })];
  const replay: Verdict = { isVerified: false, problem: OTHER_RULES };
  const report = {
    outcome,
    ticks: ticksOf(seconds),
    seconds,
    act,
    level,
    kills,
    boxOffice,
    peakEnemies,
    build,
    replay,
  };
  if (isJson) return console.log(JSON.stringify(report));
  for (const [id, count] of Object.values(build).flat()) console.log(`${String(count).padStart(10)}  ${printable(id)}`);
  console.log(
    `${outcome} at ${formatClock(seconds)} in Act ${act}: level ${level}, ${kills} kills, Box Office ${boxOffice}.`,
  );
}

/** Prints the report whatever comes of it, and then throws a UserError unless the action was reproduced. */
export async function playReplayFile(content: Content, path: string, lastTick: number, isJson: boolean): Promise<void> {
  const { ghost, action } = await namingFile(path, unpackReplay(content, await readReplayFile(path)));
  if (!action) {
    printClaim(ghost, isJson);
    const packs = ghost.entry.rulePacks.map(printable).join(', ');
    throw new UserError(`${path}: ${OTHER_RULES}${packs && ` Give its packs with --pack: ${packs}.`}`);
  }
  const player = await namingFile(path, ReplayPlayer.start(content, action));
  const { world } = player;
  const meter = new PlayMeter(0, resumePlayLog(undefined, world.state.tick));
  const endTick = action.segments.at(-1)!.tick;
  let reportedTick = world.state.tick;
  player.passIntermission();
  world.events.length = 0;
  while (!player.isDone && (world.state.tick < lastTick || lastTick >= endTick)) {
    if (world.state.tick - reportedTick >= PROGRESS_TICKS) {
      reportedTick = world.state.tick;
      console.error(describeProgress(world));
    }
    player.step();
    player.passIntermission();
    meter.watch(world);
    world.events.length = 0;
  }
  const replay: Verdict = player.isDone
    ? judge(player, ghost, action)
    : { isVerified: false, problem: 'It was stopped before its end, so its score is not verified.' };
  const report = reportRun(world, meter.report(world));
  const verified = ghost.entry.wasCheated ? 'Verified, but cheats were used.' : 'Verified.';
  if (isJson) console.log(JSON.stringify({ ...report, replay: { ...replay, wasCheated: ghost.entry.wasCheated } }));
  else console.log(replay.isFalse ? describeRun(report) : `${describeRun(report)}\n${replay.problem ?? verified}`);
  if (replay.isFalse) throw new UserError(`${path}: ${replay.problem}`);
}
