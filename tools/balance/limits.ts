// The limits that hold both for whole runs and for each venue or Headliner.
import { PLAY_TARGETS } from '../../src/bots/play-targets';

export type Unit = 'clock' | 'share' | 'seconds' | 'number';

export interface Limits {
  unit: Unit;
  min?: number;
  max?: number;
}

export type PlayField = keyof typeof PLAY_TARGETS;

export const PLAY_FIELDS = Object.keys(PLAY_TARGETS) as PlayField[];

export const FIGHT_LENGTH: Limits = { unit: 'seconds', min: 30, max: 90 };

export function isWithin({ min = -Infinity, max = Infinity }: Omit<Limits, 'unit'>, value: number): boolean {
  return value >= min && value <= max;
}
