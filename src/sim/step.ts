import { secondsOf, ticksOf } from '../core/time';
import { bringOnElites } from './brains/elites';
import { moveAirborne } from './brains/flight';
import { carryLoads } from './brains/loads/carry';
import { flyThrows } from './brains/loads/throws';
import { strikeMarks } from './brains/marks';
import { think } from './brains/think';
import { applyCheats } from './cheats';
import { forgetRehits } from './combat/areas';
import { burnCrowd } from './combat/damage';
import { markTarget } from './combat/targeting';
import { fireWeapons, flyProjectiles, launchStrikes } from './combat/weapons';
import { type Command, createCommand } from './command';
import { bringBackStragglers, finishEmerging } from './crowd/entrances';
import { chooseTargets, moveCrowd, steerHeavies } from './crowd/move-crowd';
import { floatRafts } from './crowd/rafts';
import { sendSurges } from './crowd/surges';
import { raiseTowers } from './crowd/towers';
import { settleKills } from './kills';
import { answerShop } from './places/shop';
import { runSideshows } from './places/sideshows';
import { runTrains } from './places/trains';
import { recoverHealth, settleDeath, touchPlayer } from './player/health';
import { movePlayer } from './player/move-player';
import { finishProcs, runProcs } from './procs/run-procs';
import { answerOffer, answerReward, paceLevels } from './progression/level-up';
import { interact } from './rewards/interaction';
import { fadeKillRate } from './rewards/loot';
import { attractPickups, movePickups } from './rewards/pickups';
import { reindex } from './rules/bodies';
import { isOnStage, isTroupe } from './rules/troupe';
import { directSpawns } from './run/director';
import { freezeCrowd } from './run/house-rules';
import { followProgramme } from './run/programme';
import { playTwists } from './run/twists';
import type { Player } from './state/player';
import { isOver } from './state/run';
import type { World } from './state/world';
import { drainApplause, reviewApplause, slowLit } from './tricks/applause';
import { landAvalanche } from './tricks/avalanche';
import { meetBodies } from './tricks/body-contact';
import { meetLaunchers } from './tricks/launchers';
import { holdOvation } from './tricks/ovation';
import { noticeRisks } from './tricks/risks';
import { answerOnTheRun } from './troupe/answers';
import { seatNewcomers, takeAttendance } from './troupe/attendance';
import { carryFallen } from './troupe/bearers';
import { countDownToDoor } from './troupe/departure';
import { meetPartners } from './troupe/partner-tricks';
import { sendPings } from './troupe/pings';

/** `commands` has one for each player. */
export type System = (world: World, commands: readonly Command[]) => void;

/** Told the name of each system as it finishes, so that a host with a clock can time them. */
export type Probe = (systemName: string) => void;

const SAMPLE_TICKS = ticksOf(10);

/** Runs a system for each player who is on stage, for as long as play goes on. */
function perPlayer(system: (world: World, player: Player, command: Command) => void): System {
  return (world, commands) => {
    for (const player of world.players) {
      if (isOnStage(player) && world.state.phase === 'playing') system(world, player, commands[player.index]);
    }
  };
}

/** On stage or not. */
function forEveryPlayer(system: (world: World, player: Player) => void): System {
  return (world) => world.players.forEach((player) => system(world, player));
}

function inTroupe(system: System): System {
  return (world, commands) => isTroupe(world) && system(world, commands);
}

/**
 * The whole tick, in order. A system that ends play (death, a chest's reveal, the door) stops those after it,
 * which is why death is settled before interactions and levels.
 */
export const SYSTEMS = {
  applyCheats: perPlayer(applyCheats),
  answerOnTheRun: inTroupe(answerOnTheRun),
  movePlayer: perPlayer(movePlayer),
  meetLaunchers: perPlayer(meetLaunchers),
  meetPartners: inTroupe(meetPartners),
  sendPings: inTroupe(sendPings),
  chooseTargets,
  think,
  steerHeavies,
  sendSurges,
  floatRafts,
  runTrains,
  raiseTowers,
  holdOvation,
  moveCrowd,
  moveAirborne,
  carryLoads,
  carryFallen: inTroupe(carryFallen),
  flyThrows,
  meetBodies: perPlayer(meetBodies),
  landAvalanche: forEveryPlayer(landAvalanche),
  markTarget: perPlayer(markTarget),
  fireWeapons: perPlayer(fireWeapons),
  flyProjectiles,
  burnCrowd,
  touchPlayer: perPlayer(touchPlayer),
  strikeMarks,
  settleKills,
  noticeRisks: perPlayer(noticeRisks),
  runProcs: forEveryPlayer(runProcs),
  launchStrikes,
  settleStrikeKills: settleKills,
  forgetRehits: forEveryPlayer(forgetRehits),
  settleDeath: perPlayer(settleDeath),
  recoverHealth: perPlayer(recoverHealth),
  reviewApplause: perPlayer(reviewApplause),
  drainApplause,
  slowLit: perPlayer(slowLit),
  fadeKillRate,
  attractPickups: perPlayer(attractPickups),
  movePickups,
  finishEmerging,
  bringBackStragglers,
  directSpawns,
  bringOnElites,
  followProgramme,
  playTwists,
  freezeCrowd,
  runSideshows,
  interact: perPlayer(interact),
  paceLevels: perPlayer(paceLevels),
  countDownToDoor,
} satisfies Record<string, System>;

const PLAY = Object.entries<System>(SYSTEMS);

const AWAY: Command = { ...createCommand(), isAway: true };

/** A command too many takes a seat. In a troupe, a player who has none is away. */
export function step(world: World, given: readonly Command[], probe?: Probe): void {
  const { state } = world;
  if (state.phase === 'intermission' || isOver(world)) return;
  if (given.length > world.players.length) seatNewcomers(world, given);
  if (state.phase !== 'playing') return answerScreen(world, world.players[0], given[0]);
  const commands = isTroupe(world)
    ? world.players.map(({ index }) => (given[index]?.isAway === false ? given[index] : AWAY))
    : given;
  if (isTroupe(world) && !takeAttendance(world, commands)) return;
  state.tick++;
  state.act.ticks++;
  for (const [name, system] of PLAY) {
    if (state.phase !== 'playing') break;
    system(world, commands);
    probe?.(name);
  }
  for (const player of world.players) finishProcs(world, player);
  reindex(world);
  keepTally(world);
  probe?.('reindex');
}

function answerScreen(world: World, player: Player, command: Command): void {
  if (command.choice < 0) return;
  const { phase } = world.state;
  if (phase === 'level-up') answerOffer(world, player, command);
  else if (phase === 'shop') answerShop(world, player, command.choice);
  else if (phase === 'reward') answerReward(world, player, command);
}

function keepTally({ state, players, members }: World): void {
  const enemies = members.Enemy.length;
  state.peakEnemies = Math.max(state.peakEnemies, enemies);
  if (state.tick % SAMPLE_TICKS !== 0) return;
  for (const { tally, progress, health } of players) {
    const { level } = progress;
    tally.samples.push({
      seconds: secondsOf(state.tick),
      level,
      enemies,
      kills: tally.kills,
      health: Math.ceil(health),
    });
  }
}
