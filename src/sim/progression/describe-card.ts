import type { Rarity } from '../../content/stats';
import type { Card } from '../state';
import { resolveStats } from '../stats/resolve';
import type { World } from '../world';
import { buildWith, talentLevel } from './build';
import { cardChanges } from './card-changes';
import { describePerk } from './describe-perk';
import { describeChange, type StatChange } from './stat-changes';

export interface CardText {
  name: string;
  blurb: string;
  icon: string;
  /** What sort of card it is, or the weapon that it upgrades. */
  heading: string;
  rarity: Rarity | undefined;
  /** The level that the weapon or Talent would reach. */
  level: number | undefined;
  /** For a new weapon `before` is empty. */
  changes: StatChange[];
  /** What it would do beyond its stats, a sentence for each rule. */
  rules?: string[];
}

export function describeCard(world: World, card: Card): CardText {
  const { content, state } = world;
  const after = resolveStats(content, state.setup.performer, buildWith(content, state.build, card));
  const changes = cardChanges(world, card).map(describeChange);
  switch (card.type) {
    case 'weapon': {
      const { name, blurb, icon } = content.weapons.get(card.id);
      return { name, blurb, icon, heading: 'New weapon', rarity: undefined, level: 1, changes };
    }
    case 'upgrade': {
      const { name, blurb, weapon: weaponId } = content.upgrades.get(card.id);
      const slot = state.build.weapons.findIndex((held) => held.id === weaponId);
      const { weapon, level } = after.weapons[slot];
      return { name, blurb, icon: weapon.icon, heading: weapon.name, rarity: card.rarity, level, changes };
    }
    case 'talent': {
      const { name, blurb, icon } = content.talents.get(card.id);
      const level = talentLevel(state.build, card.id) + 1;
      const heading = level === 1 ? 'New Talent' : 'Talent';
      const perk = { kind: 'talents', id: card.id } as const;
      const rules = describePerk({ content, stats: after, level: state.progress.level }, perk);
      return { name, blurb, icon, heading, rarity: card.rarity, level, changes, rules };
    }
    case 'tickets':
    case 'heal': {
      const { name, blurb, icon } = content.config.progression.consolations[card.type];
      return { name, blurb, icon, heading: 'On the house', rarity: undefined, level: undefined, changes };
    }
  }
}
