import { PLAYER_STATS } from '../../content/stats';
import { formatStat } from '../stats/format';
import { resolveStats } from '../stats/resolve';
import type { World } from '../world';
import type { CardText } from './describe-card';
import { describePerk, procChanges } from './describe-perk';

/** The item is already in the build, so "before" is the build with one copy fewer. */
export function describeItem({ content, state, stats }: World, id: string): CardText {
  const { name, blurb, icon, rarity, stacking, modifiers, conversions } = content.items.get(id);
  const { items } = state.build;
  const without = { ...state.build, items: items.toSpliced(items.lastIndexOf(id), 1) };
  const before = resolveStats(content, state.setup.performer, without);
  const copies = items.filter((held) => held === id).length;
  const perk = { kind: 'items', id } as const;
  const changes = [...new Set([...modifiers, ...conversions].map(({ stat }) => stat))]
    .filter((stat) => before.player[stat] !== stats.player[stat])
    .map((stat) => ({
      label: PLAYER_STATS[stat].label,
      before: formatStat(PLAYER_STATS[stat], before.player[stat]),
      after: formatStat(PLAYER_STATS[stat], stats.player[stat]),
      isGain: stats.player[stat] > before.player[stat],
    }));
  return {
    name,
    blurb,
    icon,
    rarity,
    heading: copies > 1 ? `You now have ${copies}` : stacking === 'unique' ? 'One of a kind' : 'New item',
    level: undefined,
    changes: copies > 1 ? [...changes, ...procChanges(before, stats, perk)] : changes,
    rules: describePerk({ content, stats, level: state.progress.level }, perk),
  };
}
