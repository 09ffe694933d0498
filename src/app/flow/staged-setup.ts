import type { RunSetup } from '../../sim/state/run';

/** For a world that is only looked at or measured: nothing is locked or drawn, and the Performer cannot be hurt. */
export function stagedSetup(
  terms: Pick<RunSetup, 'seed' | 'performer'> &
    Partial<Pick<RunSetup, 'partners' | 'tier' | 'mode' | 'bills' | 'hasUsualBills'>>,
): RunSetup {
  return { tier: 1, pool: 'full', hasUsualBills: true, isInvulnerable: true, ...terms };
}
