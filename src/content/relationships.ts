// Checks that need more than one field or more than one file. Each pass sees only the things that parsed.
import type { Defined } from './fields';
import type { Kind, KINDS } from './kinds';
import { checkModel } from './model-checks';
import type { FieldPath } from './problem';
import { checkMusic, checkSound } from './notation/checks';
import { PLAYER_STATS, type StatInfo, WEAPON_STATS } from './stats';

export interface Checked<K extends Kind> {
  thing: Defined<(typeof KINDS)[K]>;
  report: (path: FieldPath, message: string) => void;
}

export type ThingsOf = <K extends Kind>(kind: K) => Checked<K>[];

function wholeStatsTakeWholeAmounts(thingsOf: ThingsOf): void {
  for (const kind of ['performers', 'talents', 'items', 'upgrades'] as const) {
    const stats: Record<string, StatInfo> = kind === 'upgrades' ? WEAPON_STATS : PLAYER_STATS;
    for (const { thing, report } of thingsOf(kind)) {
      thing.modifiers.forEach(({ stat, amount }, index) => {
        if (stats[stat].form !== 'whole' || Number.isInteger(amount)) return;
        report(['modifiers', index, 'amount'], `"${stat}" takes whole numbers only, but this is ${amount}.`);
      });
    }
  }
}

function schedulesRunForward(thingsOf: ThingsOf): void {
  for (const { thing: act, report } of thingsOf('acts')) {
    for (const list of ['schedule', 'showtimes'] as const) {
      act[list].forEach(({ atSeconds }, index) => {
        const before = act[list][index - 1]?.atSeconds ?? -1;
        if (atSeconds <= before) report([list, index, 'atSeconds'], `Must be later than the one before (${before}).`);
      });
    }
  }
}

function payoutRangesAreInOrder(thingsOf: ThingsOf): void {
  for (const { thing, report } of thingsOf('rewards')) {
    if ('min' in thing.payout && thing.payout.min > thing.payout.max) {
      report(['payout', 'max'], `Must not be less than min (${thing.payout.min}).`);
    }
  }
}

function headlinersDifferFromEnemies(thingsOf: ThingsOf): void {
  for (const { thing: headliner, report } of thingsOf('headliners')) {
    if (thingsOf('enemies').some(({ thing }) => thing.id === headliner.id)) {
      report(['id'], `Duplicate id: an enemy is also called "${headliner.id}".`);
    }
  }
}

export const RELATIONSHIP_CHECKS: readonly ((thingsOf: ThingsOf) => void)[] = [
  wholeStatsTakeWholeAmounts,
  schedulesRunForward,
  (thingsOf) => thingsOf('music').forEach(checkMusic),
  (thingsOf) => thingsOf('sounds').forEach(checkSound),
  (thingsOf) => thingsOf('models').forEach(({ thing, report }) => checkModel(thing, report)),
  payoutRangesAreInOrder,
  headlinersDifferFromEnemies,
];
