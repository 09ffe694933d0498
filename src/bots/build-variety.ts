// How alike the builds of different runs are.
import { mean } from '../core/statistics';

/** The kinds that two builds both hold, as a share of the kinds that one holds on average. */
export function sharedKindsShare(one: readonly string[], other: readonly string[]): number {
  const [kinds, otherKinds] = [new Set(one), new Set(other)];
  const shared = [...kinds].filter((id) => otherKinds.has(id)).length;
  return shared && shared / mean([kinds.size, otherKinds.size]);
}

/** For each build, the mean of what it shares with each of the others. Empty for a lone build. */
export function listSharedKinds(builds: readonly (readonly string[])[]): number[] {
  if (builds.length < 2) return [];
  return builds.map((build, index) => mean(builds.toSpliced(index, 1).map((other) => sharedKindsShare(build, other))));
}

/** How many of the builds hold the thing that most of them hold. */
export function countCommonest(builds: readonly (readonly string[])[]): number {
  return Math.max(0, ...[...new Set(builds.flat())].map((id) => builds.filter((build) => build.includes(id)).length));
}
