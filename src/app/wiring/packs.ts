import { flashNotice } from '../../ui/notices';
import type { UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { PackStartup } from '../packs/pack-startup';

/** The start is finished once the first screen has been drawn, which the second frame after its loading proves. */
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
