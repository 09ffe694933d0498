import { setNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';

/** Halts the game whenever nobody can see it. */
export function linkAbsences(document: Document, view: GameView, flow: GameFlow, store: UiStore): void {
  const noteVisibility = (): void => flow.setAbsent('hidden', document.hidden);
  document.addEventListener('visibilitychange', noteVisibility);
  noteVisibility();

  const noteContext = (isLost: boolean): void => {
    setNotice(store, 'context-lost', isLost);
    flow.setAbsent('context-lost', isLost);
  };
  view.onContextLost = () => noteContext(true);
  view.onContextRestored = () => noteContext(false);
}
