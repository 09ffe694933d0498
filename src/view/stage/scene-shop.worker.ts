import posterFontUrl from '@fontsource/rye/files/rye-latin-400-normal.woff2?url';
import { expose, transfer } from 'comlink';
import type { Mood } from '../../content/schemas/mood';
import type { Arena } from '../../sim/arena/arena';
import { buildScenery } from './build/build-scenery';
import { paintSwatches } from './paint/paint-swatches';
import { POSTER_FONT } from './paint/poster';
import type { SceneryPlan } from './scenery-plan';

const { fonts } = self as unknown as { fonts: FontFaceSet };
const posterFont = new FontFace(POSTER_FONT, `url(${posterFontUrl})`).load().then((face) => fonts.add(face));

const jobs = {
  async plan(arena: Arena, mood: Mood, posterIcons: readonly string[]): Promise<SceneryPlan> {
    const { parts, lightMap } = buildScenery(arena, mood);
    await posterFont;
    const swatches = paintSwatches(mood, posterIcons);
    const arrays = parts.flatMap(({ attributes, indices }) => [
      ...Object.values(attributes),
      ...(indices ? [indices] : []),
    ]);
    return transfer(
      { parts, lightMap, swatches },
      [...arrays, lightMap, swatches].map(({ buffer }) => buffer),
    );
  },
};

export type SceneShopJobs = typeof jobs;

expose(jobs);
