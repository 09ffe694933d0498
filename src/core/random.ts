import { hashText } from './hash';

/** A seeded stream of numbers. Plain data, so it is saved and hashed with whatever holds it. */
export interface Random {
  state: number;
}

/** Streams with different labels are independent, so drawing from one never shifts another. */
export function createRandom(seed: string, ...labels: (string | number)[]): Random {
  return { state: labels.reduce<number>((hash, label) => hashText(String(label), hash), hashText(seed)) };
}

/** From 0 up to, but not including, 1. */
export function nextUnit(random: Random): number {
  random.state = (random.state + 0x9e3779b9) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return ((bits ^ (bits >>> 15)) >>> 0) / 0x1_0000_0000;
}

export function nextBetween(random: Random, min: number, max: number): number {
  return min + (max - min) * nextUnit(random);
}

/** Both ends included. */
export function nextWhole(random: Random, min: number, max: number): number {
  return min + Math.floor((max - min + 1) * nextUnit(random));
}

export function nextChance(random: Random, probability: number): boolean {
  return nextUnit(random) < probability;
}

export function pickOne<T>(random: Random, options: readonly T[]): T {
  return options[nextWhole(random, 0, options.length - 1)];
}

/** Undefined when nothing has any weight. */
export function pickWeighted<T>(random: Random, options: readonly T[], weightOf: (option: T) => number): T | undefined {
  let left = nextUnit(random) * options.reduce((sum, option) => sum + weightOf(option), 0);
  let picked: T | undefined;
  for (const option of options) {
    const weight = weightOf(option);
    if (weight <= 0) continue;
    picked = option;
    left -= weight;
    if (left < 0) break;
  }
  return picked;
}

/** A copy in a random order. */
export function shuffled<T>(random: Random, options: readonly T[]): T[] {
  const left = [...options];
  return options.map(() => left.splice(nextWhole(random, 0, left.length - 1), 1)[0]);
}
