import {
  canBanish,
  canReroll,
  canSkip,
  type Counter,
  countWaitingOffers,
  isTroupe,
  readCounter,
  type RunView,
  ShopChoice,
  waitingOf,
} from '../../sim/read';
import type { Tray, TrayAction } from '../troupe-data';
import { describeOffered } from './choice-reader';
import type { Reader, StoreUpdate, UiFrame } from './reader';
import { describeShop } from './shop-reader';

/** So that a double press does not take a card from the next hand unread. */
const SETTLING_SECONDS = 0.3;

/** In a troupe, cards and the stall come in a tray while play goes on. */
export class TrayReader implements Reader {
  private seen = '';
  private shownSeconds = 0;

  read({ run, realDeltaSeconds, settings }: UiFrame, ui: StoreUpdate): void {
    const { player } = run;
    const question = isTroupe(run) ? waitingOf(run, player) : null;
    const { offerNumber } = player.troupe;
    const { tray, trayPick, trayMode } = ui.shown;
    if (trayPick && trayPick.offerNumber !== offerNumber) ui.set('trayPick', null);
    if (question === null || (settings.autoPick && question !== 'shop')) {
      this.seen = '';
      return ui.set('tray', null);
    }
    const counter = question === 'shop' ? readCounter(run, player) : undefined;
    const waiting = countWaitingOffers(run, player) + Number(counter !== undefined && player.progress.offer.length > 0);
    const seen = [
      offerNumber,
      waiting,
      player.build.items.length,
      counter ? player.progress.tickets : player.progress.rerolls,
    ].join();
    this.shownSeconds += realDeltaSeconds;
    if (tray?.offerNumber !== offerNumber) {
      this.shownSeconds = 0;
      ui.set('trayMode', 'settling');
      ui.set('trayFocus', 0);
    } else if (trayMode === 'settling' && this.shownSeconds >= SETTLING_SECONDS) ui.set('trayMode', 'picking');
    if (seen === this.seen) return;
    this.seen = seen;
    ui.set('tray', {
      offerNumber,
      waiting,
      ...(counter ? describeStall(run, counter) : describeHand(run, question === 'reward')),
    });
  }
}

type Contents = Pick<Tray, 'title' | 'cards' | 'actions'>;

function describeHand(run: RunView, isPrize: boolean): Contents {
  const { player } = run;
  const { offer, level, rerolls, skips, banishes } = player.progress;
  const cards = offer.map((card, choice) => ({
    card: describeOffered(run, card),
    choice,
    verb: 'pick' as const,
    availability: 'on-sale' as const,
    canBanish: canBanish(player, choice),
  }));
  if (isPrize) return { title: 'Take one', cards, actions: [] };
  const action = (verb: TrayAction['shortcut'], label: string, left: number, isOpen: boolean): TrayAction => ({
    shortcut: verb,
    verb,
    choice: 0,
    label,
    left,
    isOpen,
  });
  const actions = [
    action('reroll', 'Reroll', rerolls, canReroll(player)),
    action('skip', 'Skip', canSkip(player) ? Math.max(1, skips) : 0, canSkip(player)),
    action(
      'banish',
      'Banish',
      banishes,
      cards.some((card) => card.canBanish),
    ),
  ];
  return { title: `Level ${level}!`, cards, actions };
}

function describeStall(run: RunView, counter: Counter): Contents {
  const { name, wares, restockPrice, rerollPrice } = describeShop(run, counter);
  const service = (
    shortcut: TrayAction['shortcut'],
    choice: number,
    label: string,
    price: number | null,
  ): TrayAction => ({
    shortcut,
    choice,
    verb: 'pick',
    label,
    price: price || undefined,
    isOpen: price !== null && price <= run.player.progress.tickets,
  });
  return {
    title: name,
    cards: wares.map(({ card, price, availability }, index) => ({
      card,
      price,
      availability,
      choice: ShopChoice.firstWare + index,
      verb: 'pick',
      canBanish: false,
    })),
    actions: [
      service('reroll', ShopChoice.restock, 'New stock', restockPrice),
      service('banish', ShopChoice.reroll, 'Buy a reroll', rerollPrice),
      service('skip', ShopChoice.leave, 'Leave', 0),
    ],
  };
}
