// What must hold for launchers, tiers and Sold Out.
import type { Defined } from '../fields';
import { ARM_KINDS, BESTIARY_KINDS, type ConfigName, type CONFIGS, type Kind, type KINDS } from '../kinds';
import { MEASURES } from '../measures';
import type { Report } from '../problem';
import { PLAYER_STATS, type StatInfo, WEAPON_STATS } from '../stats';
import { checkCostumes, checkWagons } from './caravan';
import { checkChallenges } from './challenges';
import { checkCrowd } from './crowd';
import { checkEnemies } from './enemies';
import { checkModel } from './models';
import { checkMusic, checkSound } from './music';
import { checkPerks } from './perks';
import { checkProps } from './props';
import { checkSetPieces } from './set-pieces';
import { checkArms } from './weapons';

const KIND_BY_FIELD = { performer: 'performers', weapon: 'weapons' } as const;

function checkFeat({ thing: { goal, provided }, report }: Checked<'feats'>): void {
  const { per } = MEASURES[goal.measure];
  for (const [field, kind] of Object.entries(KIND_BY_FIELD)) {
    if (field in goal && per !== kind) report(['goal', field], `"${goal.measure}" is not counted by ${field}.`);
  }
  if (goal.counts === 'kinds' && !per) report(['goal', 'counts'], `"${goal.measure}" has no kinds to count.`);
  if (goal.over === 'career' && provided.length > 0) report(['provided'], 'Conditions need a goal over one "run".');
  provided.forEach(({ atLeast, atMost }, index) => {
    if (atLeast === undefined && atMost === undefined) report(['provided', index], 'Give atLeast, atMost or both.');
    if ((atLeast ?? 0) > (atMost ?? Infinity))
      report(['provided', index, 'atMost'], `Must not be less than atLeast (${atLeast}).`);
  });
}

function checkSideshows(thingsOf: ThingsOf): void {
  const rewards = thingsOf('rewards');
  const exits = rewards.filter(({ thing }) => thing.payout.type === 'exit').map(({ thing }) => thing.id);
  for (const { thing, report } of rewards) {
    if (thing.payout.type !== 'sideshow') continue;
    const { trial, prizes } = thing.payout;
    if (trial.type === 'spotlight' && trial.limitSeconds <= trial.seconds)
      report(['payout', 'trial', 'limitSeconds'], `Must be more than seconds (${trial.seconds}), or nobody can win.`);
    prizes.forEach(({ gifts }, prize) =>
      gifts.forEach((gift, index) => {
        if (gift.type === 'reward' && exits.includes(gift.reward))
          report(['payout', 'prizes', prize, 'gifts', index, 'reward'], 'This ends the Act, so it cannot be a prize.');
      }),
    );
  }
}

function cannonRangesAreInOrder(thingsOf: ThingsOf): void {
  for (const { thing, report } of thingsOf('launchers')) {
    const { launch } = thing;
    if (launch.type === 'cannon' && launch.shortestRange > launch.longestRange) {
      report(['launch', 'longestRange'], `Must not be less than shortestRange (${launch.shortestRange}).`);
    }
  }
}

function soldOutBorrowsAnAct(thingsOf: ThingsOf): void {
  const acts = thingsOf('config/run').at(0)?.thing.acts;
  for (const { thing, report } of thingsOf('config/sold-out')) {
    if (acts && !acts.includes(thing.act)) {
      report(['act'], `config/run.json does not play this Act, so its last one (${acts.at(-1)}) is used.`, 'warning');
    }
  }
}

type Schemas = typeof KINDS & { [C in ConfigName as `config/${C}`]: (typeof CONFIGS)[C] };

/** A kind of content, or a tuning file. */
export type SchemaName = keyof Schemas;

export interface Checked<N extends SchemaName> {
  thing: Defined<Schemas[N]>;
  report: Report;
}

export type ThingsOf = <N extends SchemaName>(name: N) => Checked<N>[];

function wholeStatsTakeWholeAmounts(thingsOf: ThingsOf): void {
  for (const name of ['performers', 'talents', 'items', 'boons', 'house-rules', 'upgrades', 'config/combat'] as const) {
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
  for (const { thing, report } of thingsOf('house-rules')) {
    if (payoutOf(thing.prize) === 'exit') report(['prize'], endsTheAct);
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
  checkChallenges,
  checkWagons,
  checkCostumes,
  checkEnemies,
  checkCrowd,
  cannonRangesAreInOrder,
  soldOutBorrowsAnAct,
  onlyTheDoorIsAnExit,
  checkSetPieces,
  checkProps,
  checkSideshows,
  checkArms,
  (thingsOf) => shareNoIds(thingsOf, ARM_KINDS),
  (thingsOf) => shareNoIds(thingsOf, BESTIARY_KINDS),
  (thingsOf) => shareNoIds(thingsOf, ['weapons', 'showstoppers', 'upgrades', 'talents', 'items']),
];
