/** As a DynamicsCompressorNode takes them; times are in seconds. */
export const LIMITER = { ratio: 20, attack: 0.002, release: 0.2 };

const KNEE = 0.7;
export const CEILING = 0.95;

/** The last guard, for a spike too quick for the limiter: untouched below the knee, and never past the ceiling. */
export function softClip(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}
