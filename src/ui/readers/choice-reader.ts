import { canBanish, canReroll, canSkip, type Card, type RunView } from '../../sim/read';
import { describeCard, describeItem } from '../../text/describe-card';
import type { Offer } from '../screen-data';
import type { CardView, HoldingKind } from '../view-data';
import { isChoosing, type Reader, type StoreUpdate, type UiFrame } from './reader';
import { listPartnerLines } from './showstopper-reader';

const KINDS: Record<Card['type'], HoldingKind> = {
  weapon: 'weapon',
  upgrade: 'weapon',
  talent: 'talent',
  item: 'item',
  tickets: 'item',
  heal: 'item',
};

export class ChoiceReader implements Reader {
  private cards: readonly Card[] | undefined;

  read({ run }: UiFrame, ui: StoreUpdate): void {
    const { progress, build } = run.player;
    if (!isChoosing(run, 'level-up')) ui.set('offer', null);
    else if (progress.offer !== this.cards) {
      this.cards = progress.offer;
      const cards = progress.offer.map((card) => describeOffered(run, card));
      ui.set('offer', {
        key: (ui.shown.offer?.key ?? 0) + 1,
        level: progress.level,
        cards,
        ...readOfferActions(run),
      });
    }

    const key = build.items.length;
    if (!isChoosing(run, 'reward') || progress.offer.length === 0) ui.set('prizeChoice', null);
    else if (ui.shown.prizeChoice?.key !== key)
      ui.set('prizeChoice', { key, cards: progress.offer.map((card) => describeOffered(run, card)) });

    if (!isChoosing(run, 'reward') || progress.revealedItem === null) ui.set('reveal', null);
    else if (ui.shown.reveal?.key !== key) ui.set('reveal', { key, card: describeFind(run, progress.revealedItem) });
  }
}

export function describeOffered(run: RunView, card: Card): CardView {
  const text = describeCard(run, card);
  return { ...text, changes: [...text.changes, ...listPartnerLines(run, card)], kind: KINDS[card.type] };
}

export function describeFind(run: RunView, id: string): CardView {
  return { ...describeItem(run, id), kind: 'item' };
}

function readOfferActions({ player }: RunView): Pick<Offer, 'left' | 'canReroll' | 'banishable'> {
  const { offer, rerolls, skips, banishes } = player.progress;
  return {
    left: { reroll: rerolls, skip: canSkip(player) ? Math.max(1, skips) : 0, banish: banishes },
    canReroll: canReroll(player),
    banishable: offer.map((_, index) => canBanish(player, index)),
  };
}
