import type { Quality } from '../../settings/settings';

export interface QualityPreset {
  /** Drawn pixels for each CSS pixel, at most; dense screens are costly and gain little. */
  maxPixelRatio: number;
  /** Multisampling. With none and no bloom, the scene is drawn straight to the canvas. */
  samples: number;
  /** Halvings of the picture that the glow spreads over; 0 for none. */
  bloomLevels: number;
  /** 0 leaves only the baked shadows and the blobs. */
  shadowMapSize: number;
  anisotropy: number;
  /** The share of dust, confetti and fireworks that is drawn. */
  airShare: number;
}

export const QUALITY_PRESETS: Readonly<Record<Quality, QualityPreset>> = {
  low: { maxPixelRatio: 1, samples: 0, bloomLevels: 0, shadowMapSize: 0, anisotropy: 1, airShare: 0.5 },
  medium: { maxPixelRatio: 1.5, samples: 2, bloomLevels: 4, shadowMapSize: 0, anisotropy: 4, airShare: 0.75 },
  high: { maxPixelRatio: 2, samples: 4, bloomLevels: 5, shadowMapSize: 2048, anisotropy: 8, airShare: 1 },
};
