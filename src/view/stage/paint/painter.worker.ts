import posterFontUrl from '@fontsource/rye/files/rye-latin-400-normal.woff?url';
import { expose, transfer } from 'comlink';
import { type PaintJob, paintSwatches } from './paint-swatches';
import { POSTER_FONT } from './poster';

const { fonts } = self as unknown as { fonts: FontFaceSet };
let posterFont: FontFace | undefined;

const jobs = {
  async paint(job: PaintJob, posterIcons: readonly string[]): Promise<Uint8Array> {
    posterFont ??= new FontFace(POSTER_FONT, `url(${posterFontUrl})`);
    fonts.add(await posterFont.load());
    const pen = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    const pixels = paintSwatches(pen, job, posterIcons);
    return transfer(pixels, [pixels.buffer]);
  },
};

export type PainterJobs = typeof jobs;

expose(jobs);
