import { clamp } from '../../core/maths';

export interface Scale {
  /** From 0 to 1 along the slider. */
  shareOf(value: number): number;
  valueOf(share: number): number;
}

/** Even over a narrow range and logarithmic over a wide one, so that 5 can be found between 1 and 10,000. */
export function createScale({ min, max, isWhole }: { min: number; max: number; isWhole: boolean }): Scale {
  const knee = min > 0 ? min * 5 : Math.min(5, Math.max(-min, max));
  const bend = (value: number): number => Math.asinh(value / knee);
  const [low, span] = [bend(min), bend(max) - bend(min)];
  return {
    shareOf: (value) => (bend(value) - low) / span,
    valueOf(share) {
      const exact = Math.sinh(low + share * span) * knee;
      return clamp(isWhole && exact < 1000 ? Math.round(exact) : Number(exact.toPrecision(2)), min, max);
    },
  };
}
