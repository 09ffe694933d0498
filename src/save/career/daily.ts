import type { Content } from '../../content/catalog';
import { hashText } from '../../core/hash';
import type { RunSetup } from '../../sim/state';

/** The day is that of UTC, so that the whole world plays the same run. Locks play no part. */
export function dailySetup({ performers }: Content, time: number): RunSetup {
  const seed = `daily-${new Date(time).toISOString().slice(0, 10)}`;
  const performer = performers.list[(hashText(seed) >>> 0) % performers.list.length].id;
  return { seed, performer, tier: 1, mode: 'show', pool: 'full', isInvulnerable: false };
}

export function isDailySeed(seed: string): boolean {
  return /^daily-\d{4}-\d\d-\d\d$/.test(seed);
}
