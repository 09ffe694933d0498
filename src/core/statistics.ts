export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Four significant digits, which is more than any timing here deserves. */
export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  sampleSize: number;
}

const Z_95 = 1.96;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function estimateShare(successes: number, sampleSize: number): Estimate {
  const value = successes / sampleSize;
  const weight = (Z_95 * Z_95) / sampleSize;
  const centre = (value + weight / 2) / (1 + weight);
  const margin = (Z_95 * Math.sqrt((value * (1 - value) + weight / 4) / sampleSize)) / (1 + weight);
  return { value, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin), sampleSize };
}

/** The interval comes from the order of the values, so it assumes nothing about their spread. */
export function estimateMedian(values: readonly number[]): Estimate {
  const sorted = values.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const tail = Math.max(0, Math.floor((sorted.length - Z_95 * Math.sqrt(sorted.length)) / 2) - 1);
  const value = (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2;
  return { value, low: sorted[tail], high: sorted[last - tail], sampleSize: sorted.length };
}
