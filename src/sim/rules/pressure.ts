import type { Cue } from '../../content/schemas/act';
import { clamp, lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { crowdMultiplierOf } from '../state/places';
import type { WorldView } from '../state/world';
import { currentAct, encoreStepAt, isSoldOut, showtimeAt, ticksIntoEncore, tierAt } from './clock';
import { scaleOf } from './troupe';

const SECONDS_PER_MINUTE = 60;

/** How hard the audience is pressing: the Act's schedule, with Showtime, Encore, tier, house rules and a troupe's size on top. */
export interface Pressure {
  perSecond: number;
  cap: number;
  mix: Cue['mix'];
  healthMultiplier: number;
  speedMultiplier: number;
  spawnDepth: number;
  tierHealthMultiplier: number;
  damageMultiplier: number;
  dropMultiplier: number;
}

export function readPressure(world: WorldView): Pressure {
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
  const { crowd } = world.house;
  const scale = scaleOf(world);
  const crowding =
    scale.crowdMultiplier *
    crowd.countMultiplier *
    crowdMultiplierOf(act.places) *
    (1 + step * tuning.encorePressurePerStep) *
    (showtimeAt(world, act.ticks) ? tuning.showtimePressure : 1);
  const strength = 1 + step * tuning.encoreStrengthPerStep;
  const haste = Math.min(1 + step * tuning.encoreSpeedPerStep, tuning.encoreMaxSpeedMultiplier);
  const pressure = {
    perSecond: lerp(from.perSecond, to.perSecond, share) * crowding,
    cap: Math.floor(lerp(from.cap, to.cap, share) * crowding),
    mix: from.mix,
    healthMultiplier:
      lerp(from.healthMultiplier, to.healthMultiplier, share) *
      strength *
      crowd.healthMultiplier *
      scale.healthMultiplier,
    speedMultiplier: lerp(from.speedMultiplier, to.speedMultiplier, share) * haste * crowd.speedMultiplier,
    spawnDepth: lerp(from.spawnDepth, to.spawnDepth, share),
    tierHealthMultiplier: tier.healthMultiplier,
    damageMultiplier:
      damageMultiplier *
      lerp(from.damageMultiplier, to.damageMultiplier, share) *
      tier.damageMultiplier *
      strength *
      scale.damageMultiplier,
    dropMultiplier: (1 + step * tuning.encoreDropsPerStep) * tier.dropMultiplier * crowd.dropMultiplier,
  };
  if (isSoldOut(world)) addOvertime(world, pressure);
  return pressure;
}

/** Keeps Sold Out growing harder once its schedule has run out. */
function addOvertime({ content, state }: WorldView, pressure: Pressure): void {
  const { schedule, damagePerMinute, overtimeHealthPerMinute } = content.config['sold-out'];
  const seconds = secondsOf(state.act.ticks);
  const overtimeSeconds = Math.max(0, seconds - schedule[schedule.length - 1].atSeconds);
  pressure.damageMultiplier *= 1 + (damagePerMinute * seconds) / SECONDS_PER_MINUTE;
  pressure.healthMultiplier *= 1 + (overtimeHealthPerMinute * overtimeSeconds) / SECONDS_PER_MINUTE;
}
