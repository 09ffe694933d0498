import type { SaveRepository } from '../../save/save-repository';
import type { Screen, UiStore } from '../../ui/store';

/** Some browsers ask the player, which must not happen in a fight. */
const CALM_SCREENS: readonly Screen[] = ['title', 'defeat', 'victory'];

/**
 * A browser may erase a site's storage unless it has agreed to keep it. Asks once in a visit, when there is something
 * to lose. `storage` is missing on a page that is not secure.
 */
export function askForPersistentStorage(
  storage: Pick<StorageManager, 'persist'> | undefined,
  repository: SaveRepository,
  store: UiStore,
): void {
  const ask = async (): Promise<boolean> => (await storage?.persist()) === true;
  const askIfDue = (): void => {
    const { progress, runs } = repository.state.getState();
    const hasProgress = progress.history.length > 0 || runs.some(({ seconds }) => seconds > 0);
    if (!hasProgress || !CALM_SCREENS.includes(store.getState().screen)) return;
    for (const stop of subscriptions) stop();
    void ask()
      .catch(() => false)
      .then((isGranted) => store.setState({ mayStorageBeErased: !isGranted }));
  };
  const subscriptions = [repository.state.subscribe(askIfDue), store.subscribe(askIfDue)];
}
