/** Where the browser refuses, as it does over plain http to another computer, the game simply needs its server. */
export function keepForOffline(): void {
  if (import.meta.env.PROD && isSecureContext)
    navigator.serviceWorker?.register('service-worker.js').catch(() => undefined);
}
