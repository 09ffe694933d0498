// A swing, an orbiter or a runner overlaps an enemy for many ticks. Each arm keeps its own timers, to hit only so often.
import type { RehitTimers } from '../state';
import type { World } from '../world';
import type { Hit } from './hit';

const FORGET_EVERY_TICKS = 30;

/** True if the hit's arm may hit this enemy now. If so, it may not again before `readyAgainTick`. */
export function claimVictim(world: World, hit: Hit, enemy: number, readyAgainTick: number): boolean {
  const { readyTicks } = timersOf(world.state.rehits, world.content.arms.list[hit.weapon].id);
  const serial = world.components.Body.serial[enemy];
  if ((readyTicks[serial] ?? 0) > world.state.tick) return false;
  readyTicks[serial] = readyAgainTick;
  return true;
}

function timersOf(rehits: RehitTimers[], arm: string): RehitTimers {
  let timers = rehits.find((each) => each.arm === arm);
  if (!timers) rehits.push((timers = { arm, readyTicks: {} }));
  return timers;
}

export function forgetRehits({ state }: World): void {
  if (state.tick % FORGET_EVERY_TICKS !== 0) return;
  state.rehits = state.rehits.flatMap(({ arm, readyTicks }) => {
    const running = Object.entries(readyTicks).filter(([, tick]) => tick > state.tick);
    return running.length > 0 ? [{ arm, readyTicks: Object.fromEntries(running) }] : [];
  });
}
