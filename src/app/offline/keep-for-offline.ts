/** Where the browser refuses, as it does over plain http or in a sandboxed frame, the game simply needs its server. */
export async function keepForOffline(): Promise<void> {
  if (!import.meta.env.PROD) return;
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch (error) {
    console.warn(`The game will not start offline: ${String(error)}`);
  }
}
