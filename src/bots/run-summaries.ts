// Small questions about measured runs, for reports and plots alike.
import type { MeasuredRun } from './measured-run';

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...new Set(items.map(keyOf))].map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

export function countWins(runs: readonly MeasuredRun[]): number {
  return runs.filter(({ outcome }) => outcome === 'victory').length;
}

export function causeOfDeath({ killedBy }: MeasuredRun): string {
  return killedBy ? `${killedBy.enemy}: ${killedBy.attack ?? 'touch'}` : '';
}
