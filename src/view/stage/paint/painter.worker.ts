import posterFontUrl from '@fontsource/rye/files/rye-latin-400-normal.woff2?url';
import { expose, transfer } from 'comlink';
import type { Mood } from '../../../content/schemas/mood';
import { paintSwatches } from './paint-swatches';
import { POSTER_FONT } from './poster';

const { fonts } = self as unknown as { fonts: FontFaceSet };
const posterFont = new FontFace(POSTER_FONT, `url(${posterFontUrl})`).load().then((face) => fonts.add(face));

const jobs = {
  async paint(mood: Mood, posterIcons: readonly string[]): Promise<Uint8Array> {
    await posterFont;
    const pixels = paintSwatches(mood, posterIcons);
    return transfer(pixels, [pixels.buffer]);
  },
};

export type PainterJobs = typeof jobs;

expose(jobs);
