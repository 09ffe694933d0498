import { bringOnElites } from './brains/elites';
import { moveAirborne } from './brains/flight';
import { strikeMarks } from './brains/marks';
import { think } from './brains/think';
import { applyCheats } from './cheats';
import { burnCrowd } from './combat/burn-crowd';
import { fireWeapons } from './combat/fire-weapons';
import { flyProjectiles } from './combat/projectiles';
import { forgetRehits } from './combat/rehits';
import { launchStrikes } from './combat/strikes';
import { markTarget } from './combat/targeting';
import type { Command } from './command';
import { bringBackStragglers, finishEmerging } from './crowd/entrances';
import { moveCrowd } from './crowd/move-crowd';
import { steerHeavies } from './crowd/steering';
import { reindex } from './ground';
import { settleKills } from './kills';
import { answerShop } from './places/shop';
import { runSideshows } from './places/sideshows';
import { recoverHealth, settleDeath } from './player/health';
import { movePlayer } from './player/move-player';
import { touchPlayer } from './player/touch';
import { finishProcs, runProcs } from './procs/run-procs';
import { answerChoice, paceLevels } from './progression/level-up';
import { interact } from './rewards/interaction';
import { movePickups } from './rewards/pickups';
import { directSpawns } from './run/director';
import { followProgramme } from './run/programme';
import { keepTally } from './run/tally';
import { playTwists } from './run/twists';
import { reviewApplause } from './tricks/applause';
import { meetBodies } from './tricks/body-contact';
import { meetLaunchers } from './tricks/launchers';
import { holdOvation } from './tricks/ovation';
import { noticeRisks } from './tricks/risks';
import type { World } from './world';

export type System = (world: World, command: Command) => void;

/**
 * The whole tick, in order. A system that ends play (death, a chest's reveal, the door) stops those after it,
 * which is why death is settled before interactions and levels.
 */
export const SYSTEMS: Readonly<Record<string, System>> = {
  applyCheats,
  movePlayer,
  meetLaunchers,
  think,
  steerHeavies,
  holdOvation,
  moveCrowd,
  moveAirborne,
  meetBodies,
  markTarget,
  fireWeapons,
  flyProjectiles,
  burnCrowd,
  touchPlayer,
  strikeMarks,
  settleKills,
  noticeRisks,
  runProcs,
  launchStrikes,
  settleStrikeKills: settleKills,
  forgetRehits,
  settleDeath,
  recoverHealth,
  reviewApplause,
  movePickups,
  finishEmerging,
  bringBackStragglers,
  directSpawns,
  bringOnElites,
  followProgramme,
  playTwists,
  runSideshows,
  interact,
  paceLevels,
};

const PLAY = Object.entries(SYSTEMS).map(([name, run]) => ({ name, run }));

/** Told the name of each system as it finishes, so that a host with a clock can time them. */
export type Probe = (systemName: string) => void;

export function step(world: World, command: Command, probe?: Probe): void {
  const { state } = world;
  if (state.phase === 'shop') return answerShop(world, command.choice);
  if (state.phase !== 'playing') return answerChoice(world, command.choice, command.verb);
  state.tick++;
  state.act.ticks++;
  world.crowdGrid.visits = 0;
  for (let i = 0; i < PLAY.length && state.phase === 'playing'; i++) {
    PLAY[i].run(world, command);
    probe?.(PLAY[i].name);
  }
  finishProcs(world);
  reindex(world);
  keepTally(world);
  probe?.('reindex');
}
