import type { Content } from '../../content/catalog';
import { hashText } from '../../core/hash';
import type { RunSetup } from '../../sim/state/run';

/** The day is that of UTC, so that the whole world plays the same run. Locks and the caravan play no part. */
export function dailySetup({ performers }: Content, time: number): RunSetup {
  const seed = `daily-${new Date(time).toISOString().slice(0, 10)}`;
  const performer = performers.list[(hashText(seed) >>> 0) % performers.list.length].id;
  return { seed, performer, tier: 1, mode: 'show', pool: 'full', isInvulnerable: false };
}

/** Whether a run that starts at `time` is that day's Daily. The seed alone does not make it so. */
export function isDailySetup(content: Content, setup: RunSetup, time: number): boolean {
  const daily = dailySetup(content, time);
  const { mode = 'show', locked = [], wagons = [] } = setup;
  const terms = ['seed', 'performer', 'tier', 'pool', 'challenge', 'bills', 'hasUsualBills'] as const;
  return (
    terms.every((term) => setup[term] === daily[term]) && mode === daily.mode && locked.length + wagons.length === 0
  );
}
