import { type Card, maxCopiesOf, type RunView } from '../../sim/read';
import type { Toast } from '../view-data';
import { describeFind, describeOffered } from './choice-reader';
import type { Reader, StoreUpdate, UiFrame } from './reader';

/** Of its time, that a toast stays while another is waiting. */
const HURRIED_SHARE = 0.5;
/** Past this the oldest go unseen, or toasts would still be coming minutes after a flood of levels. */
const LONGEST_QUEUE = 12;

export function withToast(toasts: readonly Toast[], toast: Toast): Toast[] {
  return [...(toasts.length < LONGEST_QUEUE ? toasts : toasts.toSpliced(1, 1)), toast];
}

function countCopies({ content, player }: RunView, id: string, extra: number): string {
  const copies = player.build.items.filter((held) => held === id).length + extra;
  return `${copies} of ${maxCopiesOf(content, content.items.get(id))}`;
}

/** For an item that is in the build already. */
export function toastOfItem(run: RunView, id: string): Toast {
  return { card: describeFind(run, id), tag: countCopies(run, id, 0) };
}

/** For a card that is about to be taken. */
export function toastOfCard(run: RunView, offered: Card): Toast {
  const card = describeOffered(run, offered);
  if (offered.type === 'item') return { card, tag: countCopies(run, offered.id, 1) };
  return { card, tag: card.level === undefined ? '' : card.level > 1 ? `Level ${card.level}` : 'New' };
}

/** Queues a toast for each item that no screen shows, and takes each down in its turn. */
export class ToastReader implements Reader {
  private secondsShown = 0;

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    const { toastSeconds } = run.content.config.announcer;
    let { toasts } = ui.shown;
    if (toasts.length > 0) this.secondsShown += playedSeconds;
    if (this.secondsShown >= toastSeconds * (toasts.length > 1 ? HURRIED_SHARE : 1)) {
      toasts = toasts.slice(1);
      this.secondsShown = 0;
    }
    for (const event of run.events) {
      if (event.type === 'item-gained' && event.isToast && event.owner === run.player.index)
        toasts = withToast(toasts, toastOfItem(run, event.item));
    }
    ui.set('toasts', toasts);
  }
}
