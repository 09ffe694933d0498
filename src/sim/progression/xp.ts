import type { ProgressionTuning } from '../../content/schemas/config/progression';
import { emitAtPlayer } from '../emit';
import { MAX_COUNTER } from '../state';
import { gainWithCarry } from '../stats/rules';
import type { World } from '../world';

/** The curve starts to steepen after this level. */
const LAST_GENTLE_LEVEL = 3;

export function xpToLeave(level: number, tuning: ProgressionTuning): number {
  const steep = Math.max(0, level - LAST_GENTLE_LEVEL);
  return tuning.firstLevelXp + tuning.xpStep * (level - 1) + Math.floor(tuning.xpCurve * steep * steep);
}

export function gainXp(world: World, amount: number): void {
  const { progress } = world.state;
  const { gained, carry } = gainWithCarry(amount, world.stats.player.xpGain, progress.xpCarry);
  progress.xp = Math.min(MAX_COUNTER, progress.xp + gained);
  progress.xpCarry = carry;
  emitAtPlayer(world, 'xp-gained').amount = gained;
}
