import { describeCard } from '../../sim/progression/describe-card';
import { describeItem } from '../../sim/progression/describe-item';
import { canBanish, canReroll } from '../../sim/progression/second-thoughts';
import type { Card } from '../../sim/state';
import type { World } from '../../sim/world';
import type { CardView, HoldingKind, Offer } from '../view-data';
import type { Reader, StoreUpdate, UiFrame } from './reader';
import { listPartnerLines } from './showstopper-reader';

const KINDS: Record<Card['type'], HoldingKind> = {
  weapon: 'weapon',
  upgrade: 'weapon',
  talent: 'talent',
  tickets: 'item',
  heal: 'item',
};

export class ChoiceReader implements Reader {
  private cards: readonly Card[] | undefined;

  read({ world }: UiFrame, ui: StoreUpdate): void {
    const { phase, progress, build } = world.state;
    if (phase !== 'level-up') ui.set('offer', null);
    else if (progress.offer !== this.cards) {
      this.cards = progress.offer;
      const cards = progress.offer.map((card) => describeOffered(world, card));
      ui.set('offer', {
        key: (ui.shown.offer?.key ?? 0) + 1,
        level: progress.level,
        cards,
        ...readOfferActions(world),
      });
    }

    const key = build.items.length;
    if (phase !== 'reward' || progress.revealedItem === null) ui.set('reveal', null);
    else if (ui.shown.reveal?.key !== key) ui.set('reveal', { key, card: describeFind(world, progress.revealedItem) });
  }
}

export function describeOffered(world: World, card: Card): CardView {
  const text = describeCard(world, card);
  return { ...text, changes: [...text.changes, ...listPartnerLines(world, card)], kind: KINDS[card.type] };
}

export function describeFind(world: World, id: string): CardView {
  return { ...describeItem(world, id), kind: 'item' };
}

function readOfferActions(world: World): Pick<Offer, 'left' | 'canReroll' | 'banishable'> {
  const { offer, rerolls, skips, banishes } = world.state.progress;
  return {
    left: { reroll: rerolls, skip: skips, banish: banishes },
    canReroll: canReroll(world),
    banishable: offer.map((_, index) => canBanish(world, index)),
  };
}
