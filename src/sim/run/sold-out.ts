// What keeps Sold Out growing harder once its schedule has run out.
import { secondsOf } from '../../core/time';
import type { World } from '../world';
import type { Pressure } from './pressure-reading';

const SECONDS_PER_MINUTE = 60;

export function addOvertime({ content, state }: World, pressure: Pressure): void {
  const { schedule, damagePerMinute, overtimeHealthPerMinute } = content.config['sold-out'];
  const seconds = secondsOf(state.act.ticks);
  const overtimeSeconds = Math.max(0, seconds - schedule[schedule.length - 1].atSeconds);
  pressure.damageMultiplier *= 1 + (damagePerMinute * seconds) / SECONDS_PER_MINUTE;
  pressure.healthMultiplier *= 1 + (overtimeHealthPerMinute * overtimeSeconds) / SECONDS_PER_MINUTE;
}

/** Before its arrival is counted. */
export function prepareReturningStar({ acts, content, components: { Enemy }, state }: World, headliner: number): void {
  const round = Math.floor(state.act.headlinersArrived / acts.length);
  const health = Enemy.maxHealth[headliner] * (1 + round * content.config['sold-out'].headlinerHealthPerRound);
  Enemy.health[headliner] = Enemy.maxHealth[headliner] = Math.round(health);
  state.act.headlinerDefeat = null;
}
