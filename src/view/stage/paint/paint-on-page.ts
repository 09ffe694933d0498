import { type PaintJob, paintSwatches } from './paint-swatches';
import { POSTER_FONT } from './poster';

/** For a browser whose workers have no OffscreenCanvas or no fonts. It holds up the loading screen while it paints. */
export async function paintOnPage(job: PaintJob, posterIcons: readonly string[]): Promise<Uint8Array> {
  // Without the font, the browser's own lettering is better than none.
  await document.fonts.load(`1px ${POSTER_FONT}`).catch(() => undefined);
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  return paintSwatches(pen, job, posterIcons);
}
