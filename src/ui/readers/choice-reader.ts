import { PLAYER_STATS } from '../../content/stats';
import { describeCard } from '../../sim/progression/describe-card';
import type { Card } from '../../sim/state';
import { formatStat } from '../../sim/stats/format';
import { resolveStats } from '../../sim/stats/resolve';
import type { World } from '../../sim/world';
import type { CardView, HoldingKind } from '../view-data';
import type { Draft, Reader, UiFrame } from './reader';

const KINDS: Record<Card['type'], HoldingKind> = {
  weapon: 'weapon',
  upgrade: 'weapon',
  talent: 'talent',
  tickets: 'item',
  heal: 'item',
};

export class ChoiceReader implements Reader {
  private cards: readonly Card[] | undefined;

  read({ world }: UiFrame, draft: Draft): void {
    const { phase, progress, build } = world.state;
    if (phase !== 'level-up') draft.set('offer', null);
    else if (progress.offer !== this.cards) {
      this.cards = progress.offer;
      const cards = progress.offer.map((card) => ({ ...describeCard(world, card), kind: KINDS[card.type] }));
      draft.set('offer', { key: (draft.shown.offer?.key ?? 0) + 1, level: progress.level, cards });
    }

    const key = build.items.length;
    if (phase !== 'reward' || progress.revealedItem === null) draft.set('reveal', null);
    else if (draft.shown.reveal?.key !== key)
      draft.set('reveal', { key, card: describeFind(world, progress.revealedItem) });
  }
}

/** The item is already in the build, so "before" is the build with one copy fewer. */
export function describeFind({ content, state, stats }: World, id: string): CardView {
  const { name, blurb, icon, rarity, modifiers } = content.items.get(id);
  const { items } = state.build;
  const without = { ...state.build, items: items.toSpliced(items.lastIndexOf(id), 1) };
  const before = resolveStats(content, state.setup.performer, without).player;
  const copies = items.filter((held) => held === id).length;
  const changes = modifiers.map(({ stat }) => ({
    label: PLAYER_STATS[stat].label,
    before: formatStat(PLAYER_STATS[stat], before[stat]),
    after: formatStat(PLAYER_STATS[stat], stats.player[stat]),
    isGain: stats.player[stat] > before[stat],
  }));
  return {
    name,
    blurb,
    icon,
    rarity,
    kind: 'item',
    heading: copies > 1 ? `You now have ${copies}` : 'New item',
    level: undefined,
    changes,
  };
}
