import { type Rarity, WEAPON_STATS } from '../../content/stats';
import type { Card } from '../state';
import { formatNumber } from '../stats/format';
import { resolveStats } from '../stats/resolve';
import { gainWithCarry } from '../stats/rules';
import type { World } from '../world';
import { buildWith, talentLevel } from './build';
import { describePerk, procChanges } from './describe-perk';
import { playerChanges, readWeaponStat, type StatChange, weaponChanges } from './stat-changes';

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

const HEADLINE_STATS = ['damage', 'attackSpeed', 'count'] as const;

export function describeCard(world: World, card: Card): CardText {
  const { content, state, stats } = world;
  const after = resolveStats(content, state.setup.performer, buildWith(content, state.build, card));
  switch (card.type) {
    case 'weapon': {
      const { name, blurb, icon } = content.weapons.get(card.id);
      const added = after.weapons[after.weapons.length - 1];
      const changes = HEADLINE_STATS.map((stat) => ({
        label: WEAPON_STATS[stat].label,
        before: '',
        after: readWeaponStat(added, stat),
        isGain: true,
      }));
      return { name, blurb, icon, heading: 'New weapon', rarity: undefined, level: 1, changes };
    }
    case 'upgrade': {
      const { name, blurb, weapon: weaponId } = content.upgrades.get(card.id);
      const slot = state.build.weapons.findIndex((held) => held.id === weaponId);
      const { weapon, level } = after.weapons[slot];
      const changes = weaponChanges(stats.weapons[slot], after.weapons[slot]);
      return { name, blurb, icon: weapon.icon, heading: weapon.name, rarity: card.rarity, level, changes };
    }
    case 'talent': {
      const { name, blurb, icon } = content.talents.get(card.id);
      const level = talentLevel(state.build, card.id) + 1;
      const heading = level === 1 ? 'New Talent' : 'Talent';
      const perk = { kind: 'talents', id: card.id } as const;
      const changes = [...playerChanges(stats, after), ...procChanges(stats, after, perk)];
      const rules = describePerk({ content, stats: after, level: state.progress.level }, perk);
      return { name, blurb, icon, heading, rarity: card.rarity, level, changes, rules };
    }
    case 'tickets':
    case 'heal': {
      const { name, blurb, icon } = content.config.progression.consolations[card.type];
      const changes = [consolationChange(world, card.type)];
      return { name, blurb, icon, heading: 'On the house', rarity: undefined, level: undefined, changes };
    }
  }
}

function consolationChange({ content, state, stats }: World, type: 'tickets' | 'heal'): StatChange {
  const { tickets, heal } = content.config.progression.consolations;
  const { player, progress } = state;
  const { maxHealth, ticketGain } = stats.player;
  const change = (label: string, before: number, after: number): StatChange => ({
    label,
    before: formatNumber(before),
    after: formatNumber(after),
    isGain: after > before,
  });
  if (type === 'heal') {
    const healed = Math.min(maxHealth, player.health + maxHealth * heal.share);
    return change('Health', Math.ceil(player.health), Math.ceil(healed));
  }
  const { gained } = gainWithCarry(tickets.amount, ticketGain, progress.ticketCarry);
  return change('Tickets', progress.tickets, progress.tickets + gained);
}
