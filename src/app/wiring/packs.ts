import { flashNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { PackStartup } from '../packs/pack-startup';

/** Startup counts as a success once the first screen is drawn, which is certain two frames after it loads. */
export function finishPackStartup(packs: PackStartup, flow: GameFlow, store: UiStore, shutdown: AbortSignal): void {
  const finish = (): void => {
    if (shutdown.aborted) return;
    void packs.finish();
    if (packs.hasSwitchedOff) flashNotice(store, 'pack-off');
  };
  flow.whenLoaded().then(
    () => requestAnimationFrame(() => requestAnimationFrame(finish)),
    () => undefined,
  );
}
