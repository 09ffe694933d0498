import type { RunSetup } from '../../sim/state/run';

/** For a world that is only looked at or measured: nothing is locked, and the Performer cannot be hurt. */
export function stagedSetup(
  terms: Pick<RunSetup, 'seed' | 'performer'> & Partial<Pick<RunSetup, 'tier' | 'mode'>>,
): RunSetup {
  return { tier: 1, pool: 'full', isInvulnerable: true, ...terms };
}
