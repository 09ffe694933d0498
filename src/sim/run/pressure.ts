import { clamp, lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { crowdMultiplierOf } from '../places/places-state';
import type { World } from '../world';
import { currentAct, encoreStepAt, isSoldOut, showtimeAt, ticksIntoEncore } from './clock';
import type { Pressure } from './pressure-reading';
import { tierAt } from './running-order';
import { addOvertime } from './sold-out';

/** The result is reused by the next call. */
export function readPressure(world: World): Readonly<Pressure> {
  const { act, setup } = world.state;
  const tuning = world.content.config.run;
  const { schedule, damageMultiplier } = currentAct(world);
  const tier = tierAt(world.content, setup.tier);
  const seconds = secondsOf(act.ticks);
  let index = 0;
  while (index + 1 < schedule.length && schedule[index + 1].atSeconds <= seconds) index++;
  const from = schedule[index];
  const to = schedule[Math.min(index + 1, schedule.length - 1)];
  const share = to === from ? 0 : clamp((seconds - from.atSeconds) / (to.atSeconds - from.atSeconds), 0, 1);

  const step = encoreStepAt(ticksIntoEncore(act, tuning), tuning);
  const crowding =
    crowdMultiplierOf(act.places) *
    (1 + step * tuning.encorePressurePerStep) *
    (showtimeAt(world, act.ticks) ? tuning.showtimePressure : 1);
  const strength = 1 + step * tuning.encoreStrengthPerStep;
  const haste = Math.min(1 + step * tuning.encoreSpeedPerStep, tuning.encoreMaxSpeedMultiplier);
  const pressure = world.scratch.pressure;
  pressure.perSecond = lerp(from.perSecond, to.perSecond, share) * crowding;
  pressure.cap = Math.floor(lerp(from.cap, to.cap, share) * crowding);
  pressure.mix = from.mix;
  pressure.healthMultiplier = lerp(from.healthMultiplier, to.healthMultiplier, share) * strength;
  pressure.speedMultiplier = lerp(from.speedMultiplier, to.speedMultiplier, share) * haste;
  pressure.spawnDepth = lerp(from.spawnDepth, to.spawnDepth, share);
  pressure.tierHealthMultiplier = tier.healthMultiplier;
  pressure.damageMultiplier = damageMultiplier * tier.damageMultiplier * strength;
  pressure.dropMultiplier = (1 + step * tuning.encoreDropsPerStep) * tier.dropMultiplier;
  if (isSoldOut(world)) addOvertime(world, pressure);
  return pressure;
}
