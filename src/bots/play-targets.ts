// What the shipped game is tuned to: medians of the expert bot's runs on the first tier.
import type { PlayMeasures } from './play-measures';

export interface PlayTarget {
  unit: 'share' | 'number';
  min?: number;
  max?: number;
}

/** Median enemies within 12 u. */
export const NEAR_BY_ACT = [50, 100, 150];

export const PLAY_TARGETS: Record<Exclude<keyof PlayMeasures, 'fromSeconds' | 'nearByAct'>, PlayTarget> = {
  nearFirstMinute: { unit: 'number', min: 40 },
  crowdDamageShare: { unit: 'share', min: 0.35, max: 0.65 },
  worstBlowShare: { unit: 'share', max: 0.4 },
  towerShare: { unit: 'share', min: 0.15 },
  ridesPerMinute: { unit: 'number', min: 2 },
  pausesPerMinute: { unit: 'number', max: 2.5 },
  weaponDamageShare: { unit: 'share', min: 0.5 },
  topItemDamageShare: { unit: 'share', max: 0.25 },
  ticketsUnspentShare: { unit: 'share', max: 0.15 },
};
