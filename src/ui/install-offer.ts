import { createStore } from 'zustand/vanilla';

/** `install` is there while the browser is willing to install the game as an app. */
export const installOffer = createStore<{ install: (() => void) | null }>(() => ({ install: null }));

/** The offer is made once, and may come before the game has loaded. */
export function awaitInstallOffer(window: Window): void {
  const withdraw = (): void => installOffer.setState({ install: null });
  window.addEventListener('beforeinstallprompt', (event) => {
    installOffer.setState({
      install: () => void (event as Event & { prompt(): Promise<void> }).prompt().then(withdraw, withdraw),
    });
  });
  window.addEventListener('appinstalled', withdraw);
}
