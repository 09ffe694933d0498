// What keys, wheel, clicks and pad do to the tray. A pick is left in the store, for the next command to carry.
import type { TrayPress } from '../settings/bindings';
import type { InterfaceCue } from './actions';
import type { UiStore } from './store';

export const CARD_SHORTCUTS: readonly TrayPress[] = ['card1', 'card2', 'card3', 'card4'];

/** Returns the cue to play, if the press did anything. */
export function pressTray(store: UiStore, press: TrayPress): InterfaceCue | undefined {
  const { tray, trayFocus } = store.getState();
  if (!tray) return undefined;
  const { cards, actions } = tray;
  const count = cards.length + actions.length;
  if (press === 'trayNext' || press === 'trayPrevious') {
    store.setState({ trayFocus: (trayFocus + (press === 'trayNext' ? 1 : count - 1)) % count });
    return 'focus';
  }
  if (press === 'trayPick') return takeFromTray(store, trayFocus);
  const card = CARD_SHORTCUTS.indexOf(press);
  if (card >= 0) return card < cards.length ? takeFromTray(store, card) : undefined;
  const action = actions.findIndex(({ shortcut }) => shortcut === press);
  return action < 0 ? undefined : takeFromTray(store, cards.length + action);
}

/** `place` counts through the cards and then the actions. */
export function takeFromTray(store: UiStore, place: number): InterfaceCue | undefined {
  const { tray, trayMode, trayPick } = store.getState();
  if (!tray || trayPick || trayMode === 'settling') return undefined;
  const card = tray.cards.at(place);
  const action = tray.actions[place - tray.cards.length];
  const isBanishing = trayMode === 'banishing';
  if (card ? card.availability !== 'on-sale' || (isBanishing && !card.canBanish) : !action.isOpen) return 'deny';
  if (!card && action.verb === 'banish') {
    store.setState({ trayMode: isBanishing ? 'picking' : 'banishing', trayFocus: 0 });
    return 'confirm';
  }
  const { choice, verb } = card ?? action;
  const { offerNumber } = tray;
  store.setState({ trayFocus: place, trayPick: { choice, verb: card && isBanishing ? 'banish' : verb, offerNumber } });
  return 'confirm';
}
