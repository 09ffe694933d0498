// How the page hands something to the player: as a file, on the clipboard or as a link.

/** Long enough for a browser that asks where to save. */
const KEPT_MILLISECONDS = 120_000;
const LOOPBACK_HOST = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function download(fileName: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
}

export function downloadJson(fileName: string, json: string): void {
  download(fileName, new Blob([json], { type: 'application/json' }));
}

/** Resolves to whether it was copied. There is no clipboard over plain http, or in some frames. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A link to such a page leads anybody else to their own computer. */
export function isPageOnLoopback(): boolean {
  return LOOPBACK_HOST.test(location.hostname);
}
