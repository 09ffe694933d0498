// There is no "locked" field: a thing is locked if some feat unlocks it.
import { featsInBillingOrder } from './billing';
import type { Content } from './catalog';
import type { Feat } from './schemas/feat';

export const UNLOCKABLE_KINDS = ['performers', 'weapons', 'items', 'tiers'] as const;
export type UnlockableKind = (typeof UNLOCKABLE_KINDS)[number];

export function featThatUnlocks(content: Content, kind: UnlockableKind, id: string): Feat | undefined {
  return featsInBillingOrder(content).find(({ unlocks }) => unlocks[kind].includes(id));
}

export function listLocked(content: Content, kind: UnlockableKind, earnedFeats: readonly string[]): string[] {
  const unlockedBy = (feats: readonly Feat[]): Set<string> => new Set(feats.flatMap(({ unlocks }) => unlocks[kind]));
  const open = unlockedBy(content.feats.list.filter(({ id }) => earnedFeats.includes(id)));
  return [...unlockedBy(content.feats.list)].filter((id) => !open.has(id)).sort();
}

/** The weapons and items that are kept out of a run. With no feats, what is left is the starting pool. */
export function listLockedInPool(content: Content, earnedFeats: readonly string[] = []): string[] {
  return [...listLocked(content, 'weapons', earnedFeats), ...listLocked(content, 'items', earnedFeats)].sort();
}

/** The first is always open. */
export function countOpenTiers(content: Content, earnedFeats: readonly string[]): number {
  const locked = listLocked(content, 'tiers', earnedFeats);
  return (
    Math.max(
      0,
      content.config.run.tiers.findLastIndex((id) => !locked.includes(id)),
    ) + 1
  );
}
