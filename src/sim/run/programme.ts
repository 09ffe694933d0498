// What happens when in an Act: Showtimes, the Headliner, Encore and the Stage Door.
import type { Showtime } from '../../content/schemas/act';
import { ticksOf } from '../../core/time';
import { chooseSide, spawnFormation } from '../crowd/formations';
import { sendOpeningWave } from '../crowd/opening';
import { NO_ENTITY } from '../ecs/components';
import { currentAct, encoreStepAt, headlinerDueSeconds, showtimeAt, ticksIntoEncore } from '../rules/clock';
import { announce } from '../rules/emit';
import { pickPlayer } from '../rules/players';
import { readPressure } from '../rules/pressure';
import { crowdPerPlayer, isOnStage } from '../rules/troupe';
import type { World } from '../state/world';
import { openDoors } from './doors';
import { bringOnHeadliner } from './headliner';

/** Whatever is due sooner happens on an Act's first tick. */
const FIRST_TICK = 1;

export function followProgramme(world: World): void {
  const { act } = world.state;
  const tuning = world.content.config.run;

  const { opening, showtimes } = currentAct(world);
  if (opening && act.ticks === FIRST_TICK) sendOpeningWave(world, opening);
  for (const showtime of showtimes) {
    const startTick = ticksOf(showtime.atSeconds);
    const warningTick = Math.max(FIRST_TICK, startTick - ticksOf(tuning.showtimeWarningSeconds));
    if (act.ticks === warningTick) warnOfShowtime(world, showtime);
    if (act.ticks === Math.max(FIRST_TICK, startTick)) startShowtime(world, showtime);
  }
  const wasShowtime = act.isShowtime;
  act.isShowtime = showtimeAt(world, act.ticks) !== undefined;
  if (wasShowtime && !act.isShowtime) announce(world, { type: 'showtime-ended' });

  if (act.ticks >= ticksOf(headlinerDueSeconds(world))) bringOnHeadliner(world);

  const encoreTicks = ticksIntoEncore(act, tuning);
  if (encoreTicks === 0) announce(world, { type: 'encore' });
  const step = encoreStepAt(encoreTicks, tuning);
  if (step > encoreStepAt(encoreTicks - 1, tuning)) stepUpEncore(world, step);
  if (encoreTicks >= 0 && act.headlinerDefeat && act.doors.length === 0) openDoors(world, act.headlinerDefeat);
}

/** The crowd is replaced by stronger arrivals. The Headliner stays, so it is strengthened where it stands. */
function stepUpEncore(world: World, step: number): void {
  const { headlinerEntity } = world.state.act;
  announce(world, { type: 'encore-step', step });
  if (headlinerEntity === NO_ENTITY) return;
  world.components.Enemy.strength[headlinerEntity] = readPressure(world).damageMultiplier;
}

function warnOfShowtime(world: World, { formation }: Showtime): void {
  world.state.act.showtimeHeading = chooseSide(world, pickPlayer(world));
  announce(world, { type: 'showtime-warning', formation });
}

export function startShowtime(world: World, showtime: Showtime): void {
  announce(world, { type: 'showtime', formation: showtime.formation });
  const rush = { ...showtime, count: Math.round(showtime.count * crowdPerPlayer(world)) };
  for (const player of world.players.filter(isOnStage))
    spawnFormation(world, player, rush, world.state.act.showtimeHeading);
}
