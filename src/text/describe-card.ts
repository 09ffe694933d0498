import type { IconColours } from '../content/fields';
import type { Rarity, WeaponStat } from '../content/stats';
import {
  buildWith,
  buildWithItem,
  type Card,
  cardChanges,
  maxCopiesOf,
  procChanges,
  resolveStats,
  type RunView,
  statChanges,
  talentLevel,
} from '../sim/read';
import { describePerk } from './describe-rule';
import { describeChange, type StatChange } from './stat-changes';

export interface CardText {
  name: string;
  blurb: string;
  icon: string;
  iconColours?: IconColours;
  /** For an upgrade: the first stat that it changes. */
  upgradedStat?: WeaponStat;
  /** What sort of card it is, or the weapon that it upgrades. */
  heading: string;
  rarity: Rarity | undefined;
  isCursed?: boolean;
  /** The level that the weapon or Talent would reach. */
  level: number | undefined;
  /** For a new weapon `before` is empty. */
  changes: StatChange[];
  /** What it would do beyond its stats, a sentence for each rule. */
  rules?: string[];
}

export function describeCard(run: RunView, card: Card): CardText {
  const { content, player } = run;
  const after = resolveStats(content, player.performer, buildWith(content, player.build, card));
  const changes = cardChanges(run, player, card)
    .filter((change) => change.of !== 'rule' || change.before !== 0)
    .map(describeChange);
  switch (card.type) {
    case 'weapon': {
      const { name, blurb, icon, iconColours } = content.weapons.get(card.id);
      return { name, blurb, icon, iconColours, heading: 'New weapon', rarity: undefined, level: 1, changes };
    }
    case 'upgrade': {
      const { name, blurb, weapon: weaponId, modifiers } = content.upgrades.get(card.id);
      const slot = player.build.weapons.findIndex((held) => held.id === weaponId);
      const { weapon, level } = after.weapons[slot];
      const picture = { icon: weapon.icon, iconColours: weapon.iconColours, upgradedStat: modifiers[0].stat };
      return { name, blurb, ...picture, heading: weapon.name, rarity: card.rarity, level, changes };
    }
    case 'talent': {
      const { name, blurb, icon, iconColours } = content.talents.get(card.id);
      const level = talentLevel(player.build, card.id) + 1;
      const heading = level === 1 ? 'New Talent' : 'Talent';
      const perk = { kind: 'talents', id: card.id } as const;
      const rules = describePerk({ content, stats: after, level: player.progress.level }, perk);
      return { name, blurb, icon, iconColours, heading, rarity: card.rarity, level, changes, rules };
    }
    case 'item':
      return describeItem(
        { content, player: { ...player, build: buildWithItem(player.build, card.id), stats: after } },
        card.id,
        true,
      );
    case 'tickets':
    case 'heal': {
      const { name, blurb, icon } = content.config.progression.consolations[card.type];
      return { name, blurb, icon, heading: 'On the house', rarity: undefined, level: undefined, changes };
    }
  }
}

/** The item is already in the build, so "before" is the build with one copy fewer. */
export function describeItem(
  { content, player }: Pick<RunView, 'content' | 'player'>,
  id: string,
  isOnOffer = false,
): CardText {
  const { stats } = player;
  const { name, blurb, icon, iconColours, rarity, isCursed, stacking, modifiers, conversions } = content.items.get(id);
  const { items } = player.build;
  const without = { ...player.build, items: items.toSpliced(items.lastIndexOf(id), 1) };
  const before = resolveStats(content, player.performer, without);
  const copies = items.filter((held) => held === id).length;
  const perk = { kind: 'items', id } as const;
  const changes = statChanges(before, stats, [...new Set([...modifiers, ...conversions].map(({ stat }) => stat))]);
  return {
    name,
    blurb,
    icon,
    iconColours,
    rarity,
    isCursed,
    heading: isCursed
      ? 'Cursed'
      : copies > 1
        ? `You ${isOnOffer ? 'would' : 'now'} have ${copies} of ${maxCopiesOf(content, content.items.get(id))}`
        : stacking === 'unique'
          ? 'One of a kind'
          : 'New item',
    level: undefined,
    changes: (copies > 1 ? [...changes, ...procChanges(before, stats, perk)] : changes).map(describeChange),
    rules: describePerk({ content, stats, level: player.progress.level }, perk),
  };
}
