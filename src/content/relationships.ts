// Checks that need more than one field or more than one file. Each pass sees only the things that parsed.
import { checkFeat } from './feat-checks';
import { checkEnemies } from './enemy-checks';
import type { Defined } from './fields';
import { ARM_KINDS, BESTIARY_KINDS, type ConfigName, type CONFIGS, type Kind, type KINDS } from './kinds';
import { checkModel } from './model-checks';
import { checkPerks } from './perk-checks';
import type { Report } from './problem';
import { checkMusic, checkSound } from './notation/checks';
import { checkSetPieces } from './set-piece-checks';
import { checkSideshows } from './sideshow-checks';
import { PLAYER_STATS, type StatInfo, WEAPON_STATS } from './stats';
import { cannonRangesAreInOrder, soldOutBorrowsAnAct } from './trick-checks';
import { checkArms } from './weapon-checks';

type Schemas = typeof KINDS & { [C in ConfigName as `config/${C}`]: (typeof CONFIGS)[C] };

/** A kind of content, or a tuning file. */
export type Name = keyof Schemas;

export interface Checked<N extends Name> {
  thing: Defined<Schemas[N]>;
  report: Report;
}

export type ThingsOf = <N extends Name>(name: N) => Checked<N>[];

function wholeStatsTakeWholeAmounts(thingsOf: ThingsOf): void {
  for (const name of ['performers', 'talents', 'items', 'boons', 'upgrades', 'config/combat'] as const) {
    const stats: Record<string, StatInfo> = name === 'upgrades' ? WEAPON_STATS : PLAYER_STATS;
    for (const { thing, report } of thingsOf(name)) {
      const [key, modifiers] = 'baseStats' in thing ? ['baseStats', thing.baseStats] : ['modifiers', thing.modifiers];
      modifiers.forEach(({ stat, amount }, index) => {
        if (stats[stat].form !== 'whole' || Number.isInteger(amount)) return;
        report([key, index, 'amount'], `"${stat}" takes whole numbers only, but this is ${amount}.`);
      });
    }
  }
}

function schedulesRunForward(thingsOf: ThingsOf): void {
  for (const { thing: act, report } of [...thingsOf('acts'), ...thingsOf('config/sold-out')]) {
    for (const list of ['schedule', 'showtimes', 'elites'] as const) {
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

function gemsGrow(thingsOf: ThingsOf): void {
  for (const { thing, report } of thingsOf('config/pickups')) {
    thing.gemValues.forEach((value, index) => {
      const before = thing.gemValues[index - 1] ?? 0;
      if (value <= before) report(['gemValues', index], `Must be more than the one before (${before}).`);
    });
  }
}

/** Otherwise a run could not be finished, or an Act could be left before its Headliner. */
function onlyTheDoorIsAnExit(thingsOf: ThingsOf): void {
  const payoutOf = (id?: string): string | undefined =>
    thingsOf('rewards').find(({ thing }) => thing.id === id)?.thing.payout.type;
  const endsTheAct = 'This reward ends the Act, which only the door of config/run.json may do.';
  for (const { thing, report } of thingsOf('config/run')) {
    if ((payoutOf(thing.door) ?? 'exit') !== 'exit')
      report(['door'], 'Must be a reward whose payout has the type "exit".');
  }
  for (const { thing, report } of thingsOf('acts')) {
    thing.rewards.forEach(({ reward }, index) => {
      if (payoutOf(reward) === 'exit') report(['rewards', index, 'reward'], endsTheAct);
    });
  }
  for (const { thing, report } of thingsOf('set-pieces')) {
    thing.legend.forEach((entry, index) => {
      if (entry.type === 'reward' && payoutOf(entry.reward) === 'exit') report(['legend', index, 'reward'], endsTheAct);
    });
  }
  for (const { thing, report } of BESTIARY_KINDS.flatMap<Checked<'enemies'>>(thingsOf)) {
    if (payoutOf(thing.drops.reward) === 'exit') report(['drops', 'reward'], endsTheAct);
  }
}

/** Saves and cheats name a thing of any of these kinds by its id alone. */
function shareNoIds(thingsOf: ThingsOf, kinds: readonly Kind[]): void {
  const kindById = new Map<string, Kind>();
  for (const kind of kinds) {
    for (const { thing, report } of thingsOf(kind)) {
      const first = kindById.get(thing.id) ?? kind;
      if (first !== kind) report(['id'], `Duplicate id: "${thing.id}" is already used in ${first}.`);
      kindById.set(thing.id, first);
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
  gemsGrow,
  checkPerks,
  (thingsOf) => thingsOf('feats').forEach(checkFeat),
  checkEnemies,
  cannonRangesAreInOrder,
  soldOutBorrowsAnAct,
  onlyTheDoorIsAnExit,
  checkSetPieces,
  checkSideshows,
  checkArms,
  (thingsOf) => shareNoIds(thingsOf, ARM_KINDS),
  (thingsOf) => shareNoIds(thingsOf, BESTIARY_KINDS),
  (thingsOf) => shareNoIds(thingsOf, ['weapons', 'showstoppers', 'upgrades', 'talents', 'items']),
];
