import type { Content } from '../../content/catalog';
import type { Conversion } from '../../content/schemas/perk';
import type { TriggerRule } from '../../content/schemas/trigger';
import { PLAYER_STATS, type PlayerStat } from '../../content/stats';
import type { Build } from '../state';
import { scaleAmount, stackedShare } from './rules';

interface Modifier {
  readonly stat: PlayerStat;
  readonly amount: number;
}

/** The Performer, or a Talent, item or boon of theirs, with all its levels, copies or stacks together. */
export interface Perk {
  kind: 'performers' | 'talents' | 'items' | 'boons';
  id: string;
  name: string;
  /** How many times over it counts. */
  share: number;
  /** The strength of a boon that it grants. A boon hands on its own and not its stacks, or one could feed itself. */
  boonStrength: number;
  /** Already multiplied. */
  modifiers: readonly Modifier[];
  conversions: readonly Conversion[];
  triggers: readonly TriggerRule[];
}

type Definition = Pick<Perk, 'id' | 'name' | 'modifiers'> & Partial<Pick<Perk, 'conversions' | 'triggers'>>;

/** Each of `shares` is rounded by itself, so that a level of a Talent gives what its card said. */
function perkOf(kind: Perk['kind'], definition: Definition, shares: readonly number[]): Perk {
  const { id, name, triggers = [], conversions = [] } = definition;
  const modifiers = definition.modifiers.map(({ stat, amount }) => ({
    stat,
    amount: shares.reduce((sum, share) => sum + scaleAmount(amount, share, PLAYER_STATS[stat]), 0),
  }));
  const share = shares.reduce((sum, each) => sum + each);
  return { kind, id, name, share, boonStrength: share, modifiers, conversions, triggers };
}

export function listPerks(content: Content, performerId: string, build: Build): Perk[] {
  const { rarities, diminishingShare } = content.config.progression;
  const { passive, ...performer } = content.performers.get(performerId);
  const perks = [perkOf('performers', { ...passive, ...performer }, [1])];
  for (const id of new Set(build.talents.map((picked) => picked.id))) {
    const levels = build.talents.filter((picked) => picked.id === id);
    const shares = levels.map(({ rarity }) => rarities[rarity].valueMultiplier);
    perks.push(perkOf('talents', content.talents.get(id), shares));
  }
  const copiesById = new Map<string, number>();
  for (const id of build.items) copiesById.set(id, (copiesById.get(id) ?? 0) + 1);
  for (const [id, copies] of copiesById) {
    const item = content.items.get(id);
    perks.push(perkOf('items', item, [stackedShare(item.stacking, copies, diminishingShare)]));
  }
  for (const { id, stacks, strength } of build.boons) {
    perks.push({ ...perkOf('boons', content.boons.get(id), [stacks * strength]), boonStrength: strength });
  }
  return perks;
}
