import { resolveStats } from '../stats/resolve';
import type { World } from '../world';
import type { CardText } from './describe-card';
import { procChanges, statChanges } from './card-changes';
import { describePerk } from './describe-perk';
import { describeChange } from './stat-changes';

/** The item is already in the build, so "before" is the build with one copy fewer. */
export function describeItem({ content, state, stats }: World, id: string): CardText {
  const { name, blurb, icon, rarity, stacking, modifiers, conversions } = content.items.get(id);
  const { items } = state.build;
  const without = { ...state.build, items: items.toSpliced(items.lastIndexOf(id), 1) };
  const before = resolveStats(content, state.setup.performer, without);
  const copies = items.filter((held) => held === id).length;
  const perk = { kind: 'items', id } as const;
  const changes = statChanges(before, stats, [...new Set([...modifiers, ...conversions].map(({ stat }) => stat))]);
  return {
    name,
    blurb,
    icon,
    rarity,
    heading: copies > 1 ? `You now have ${copies}` : stacking === 'unique' ? 'One of a kind' : 'New item',
    level: undefined,
    changes: (copies > 1 ? [...changes, ...procChanges(before, stats, perk)] : changes).map(describeChange),
    rules: describePerk({ content, stats, level: state.progress.level }, perk),
  };
}
