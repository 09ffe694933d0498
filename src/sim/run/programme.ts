// What happens when in an Act: Showtimes, the Headliner, Encore and the Stage Door.
import type { Showtime } from '../../content/schemas/act';
import { cos, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../components';
import { spawnFormation } from '../crowd/formations';
import { spawnEnemy } from '../crowd/spawn';
import { findSpawnSpot, isFreeGround } from '../crowd/spawn-spot';
import { emitAtPlayer, moveEventTo } from '../emit';
import { spawnRewardNear } from '../rewards/spawn-reward';
import { NEVER } from '../state';
import type { World } from '../world';
import {
  billedHeadliner,
  currentAct,
  encoreStepAt,
  headlinerDueSeconds,
  isSoldOut,
  showtimeAt,
  ticksIntoEncore,
} from './clock';
import { readPressure } from './pressure';
import { prepareReturningStar } from './sold-out';
import { announce } from './tally';

/** With no room close by, the Headliner looks as far out as a crowd of this many would. */
const WIDER_SEARCH_BODIES = 1000;
/** Whatever is due sooner happens on an Act's first tick. */
const FIRST_TICK = 1;

export function followProgramme(world: World): void {
  const { act } = world.state;
  const tuning = world.content.config.run;
  const { showtimes } = currentAct(world);

  for (let i = 0; i < showtimes.length; i++) {
    const startTick = ticksOf(showtimes[i].atSeconds);
    const warningTick = startTick - ticksOf(tuning.showtimeWarningSeconds);
    if (act.ticks === Math.max(FIRST_TICK, warningTick))
      emitAtPlayer(world, 'showtime-warning', showtimes[i].formation);
    if (act.ticks === Math.max(FIRST_TICK, startTick)) startShowtime(world, showtimes[i]);
  }
  const wasShowtime = act.isShowtime;
  act.isShowtime = showtimeAt(world, act.ticks) !== undefined;
  if (wasShowtime && !act.isShowtime) emitAtPlayer(world, 'showtime-ended');

  if (act.ticks >= ticksOf(headlinerDueSeconds(world))) bringOnHeadliner(world);

  const encoreTicks = ticksIntoEncore(act, tuning);
  if (encoreTicks === 0) announce(world, 'encore');
  const step = encoreStepAt(encoreTicks, tuning);
  if (step > encoreStepAt(encoreTicks - 1, tuning)) stepUpEncore(world, step);
  if (encoreTicks >= 0 && act.headlinerDefeat && act.doorEntity === NO_ENTITY) openDoor(world);
}

/** The crowd is replaced by stronger arrivals. The Headliner stays, so it is strengthened where it stands. */
function stepUpEncore(world: World, step: number): void {
  const { headlinerEntity } = world.state.act;
  emitAtPlayer(world, 'encore-step').amount = step;
  if (headlinerEntity !== NO_ENTITY)
    world.components.Enemy.strength[headlinerEntity] = readPressure(world).damageMultiplier;
}

export function startShowtime(world: World, showtime: Showtime): void {
  announce(world, 'showtime', showtime.formation);
  spawnFormation(world, showtime);
}

/** Does nothing once it has arrived. It comes up where the camera is looking, if there is room. */
export function bringOnHeadliner(world: World): void {
  const { act, player } = world.state;
  if (act.headlinerArrivedTick !== NEVER || act.headlinerEntity !== NO_ENTITY) return;
  const id = billedHeadliner(world);
  const distance = world.content.config.crowd.spawnDistance + 2;
  const spot = {
    x: player.motor.x + sin(player.aimHeading) * distance,
    z: player.motor.z + cos(player.aimHeading) * distance,
  };
  const hasRoom =
    isFreeGround(world, spot, 0) ||
    findSpawnSpot(world, 0, 0, spot) ||
    findSpawnSpot(world, 0, WIDER_SEARCH_BODIES, spot);
  // The centre ring is always clear of scenery, so the Headliner is never late for want of room.
  if (!hasRoom) spot.x = spot.z = 0;
  const headliner = spawnEnemy(world, world.content.bestiary.indexOf(id), spot.x, spot.z);
  // With the pool full, it tries again on the next tick.
  if (headliner === NO_ENTITY) return;
  act.headlinerEntity = headliner;
  if (isSoldOut(world)) prepareReturningStar(world, headliner);
  else act.headlinerArrivedTick = act.ticks;
  act.headlinersArrived++;
  moveEventTo(world, announce(world, 'headliner-arrived', id), headliner);
}

function openDoor(world: World): void {
  const { act } = world.state;
  act.doorEntity = spawnRewardNear(world, world.content.config.run.door, act.headlinerDefeat, 'door');
  moveEventTo(world, announce(world, 'door-open'), act.doorEntity);
}
