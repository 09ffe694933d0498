import { setNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';

/** A driver that resets is back within a few seconds. */
const CONTEXT_PATIENCE_MILLISECONDS = 10_000;

/** Halts the game whenever nobody can see it. */
export function linkAbsences(document: Document, view: GameView, flow: GameFlow, store: UiStore): void {
  const noteVisibility = (): void => flow.setAbsent('hidden', document.hidden);
  document.addEventListener('visibilitychange', noteVisibility);
  noteVisibility();

  // Only the words change: a context that does come back later still finds the run waiting.
  const adviseReload = (): void => {
    setNotice(store, 'context-lost', false);
    setNotice(store, 'context-gone', true);
  };
  let patience: ReturnType<typeof setTimeout> | undefined;
  const noteContext = (isLost: boolean): void => {
    clearTimeout(patience);
    if (isLost) patience = setTimeout(adviseReload, CONTEXT_PATIENCE_MILLISECONDS);
    setNotice(store, 'context-gone', false);
    setNotice(store, 'context-lost', isLost);
    flow.setAbsent('context-lost', isLost);
  };
  view.onContextLost = () => noteContext(true);
  view.onContextRestored = () => noteContext(false);
}
