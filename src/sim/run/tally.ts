import { secondsOf, ticksOf } from '../../core/time';
import { emitAtPlayer } from '../emit';
import type { GameEvent, Milestone } from '../events';
import type { World } from '../world';

const SAMPLE_TICKS = ticksOf(10);

/** Emits the event, at the Performer unless the caller moves it, and keeps it in the run's timeline. */
export function announce(world: World, milestone: Milestone, id = ''): GameEvent {
  const { tally, tick, act } = world.state;
  tally.timeline.push({ seconds: secondsOf(tick), act: act.index + 1, event: milestone });
  return emitAtPlayer(world, milestone, id);
}

export function keepTally(world: World): void {
  const { tally, tick, progress, player } = world.state;
  const enemies = world.members.Enemy.length;
  tally.peakEnemies = Math.max(tally.peakEnemies, enemies);
  if (tick % SAMPLE_TICKS !== 0) return;
  const health = Math.ceil(player.health);
  tally.samples.push({ seconds: secondsOf(tick), level: progress.level, enemies, kills: tally.kills, health });
}
