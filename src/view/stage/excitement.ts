import { NO_ENTITY } from '../../sim/components';
import { ticksIntoEncore, showtimeAt } from '../../sim/run/clock';
import type { World } from '../../sim/world';

/** How worked up the house is, from 0 to 1. The bulbs, the beams and the bleachers all quicken with it. */
export function excitementOf(world: World): number {
  const { state, content } = world;
  if (state.phase === 'victory' || ticksIntoEncore(state.act, content.config.run) >= 0) return 1;
  if (showtimeAt(world, state.act.ticks)) return 0.7;
  return state.act.headlinerEntity === NO_ENTITY ? 0 : 0.5;
}
