// What the benchmark found, the preset that follows from it, and its report.
import type { Quality } from '../../settings/settings';

const FRAME_MS = 1000 / 60;
/** The rest is left for the browser, which also draws the interface. */
const DRAWING_BUDGET_MS = 0.8 * FRAME_MS;

export interface Spread {
  median: number;
  /** One frame in twenty is slower. */
  p95: number;
}

export interface PresetTimes {
  quality: Quality;
  /** In drawn pixels. */
  width: number;
  height: number;
  /** As shown, so never above the display's rate. */
  framesPerSecond: number;
  /** One tick, and preparing the frame. */
  scriptMs: Spread;
  drawingMs: Spread;
}

export interface BenchmarkResults {
  card: string;
  browser: string;
  /** The most at once. */
  enemies: number;
  /** From the lowest up. */
  presets: readonly PresetTimes[];
}

export interface Recommendation {
  quality: Quality;
  /** What keeps the peak under 60 frames a second, if anything does. */
  limit: 'none' | 'processor' | 'card';
}

/**
 * The best preset that the card draws within a frame, as it does all those below. Script and card work side by side in
 * play, so where script alone overruns the frame, the card may take as long. The frame rate plays no part.
 */
export function recommend(presets: readonly PresetTimes[]): Recommendation {
  const [lowest] = presets;
  // The least, since a preset that floods the driver also holds script up.
  const scriptMs = Math.min(...presets.map((preset) => preset.scriptMs.median));
  const isScriptSlow = scriptMs > FRAME_MS;
  const allowedMs = isScriptSlow ? scriptMs : DRAWING_BUDGET_MS;
  if (lowest.drawingMs.p95 > allowedMs) return { quality: lowest.quality, limit: 'card' };
  const firstSlow = presets.findIndex(({ drawingMs }) => drawingMs.p95 > allowedMs);
  const { quality } = presets[(firstSlow < 0 ? presets.length : firstSlow) - 1];
  return { quality, limit: isScriptSlow ? 'processor' : 'none' };
}

export const QUALITY_NAMES: Record<Quality, string> = { low: 'Low', medium: 'Medium', high: 'High' };

export function describeRecommendation({ quality, limit }: Recommendation): string {
  const name = QUALITY_NAMES[quality];
  return {
    none: `${name} is the best quality that should hold 60 frames a second here.`,
    processor: `${name} suits this computer. Its processor sets the pace at the peak, so a lower quality would not help.`,
    card: `${name}, with Resolution on Auto: this card is too slow for 60 frames a second at full size.`,
  }[limit];
}

export function formatSpread({ median, p95 }: Spread): string {
  return `${median.toFixed(1)} / ${p95.toFixed(1)}`;
}

export function writeReport({ card, browser, enemies, presets }: BenchmarkResults): string {
  return [
    'Circussy One benchmark',
    `Graphics: ${card}`,
    `Browser: ${browser}`,
    `Enemies: ${enemies}`,
    'Times are in ms: median / 95th percentile',
    ...presets.map(
      ({ quality, width, height, framesPerSecond, scriptMs, drawingMs }) =>
        `${QUALITY_NAMES[quality]}, ${width} x ${height}: script ${formatSpread(scriptMs)}, ` +
        `drawing ${formatSpread(drawingMs)}, ${framesPerSecond.toFixed(0)} frames a second`,
    ),
    describeRecommendation(recommend(presets)),
  ].join('\n');
}
