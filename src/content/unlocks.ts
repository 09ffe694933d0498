// There is no "locked" field: a thing is locked if some feat or wagon unlocks it.
import { featsInBillingOrder, wagonsByPrice } from './billing';
import type { Content } from './catalog';
import type { Feat } from './schemas/feat';
import type { Wagon } from './schemas/wagon';

const OFFERED_KINDS = ['weapons', 'items'] as const;
const BILLED_KINDS = ['venues', 'headliners', 'house-rules'] as const;
export type BilledKind = (typeof BILLED_KINDS)[number];

export const UNLOCKABLE_KINDS = [
  'performers',
  ...OFFERED_KINDS,
  'tiers',
  ...BILLED_KINDS,
  'challenges',
  'costumes',
] as const;
export type UnlockableKind = (typeof UNLOCKABLE_KINDS)[number];

export type Unlocker = Feat | Wagon;

/** The ids of the feats and wagons that a player has. */
export interface Earned {
  feats: readonly string[];
  wagons: readonly string[];
}

const NOTHING: Earned = { feats: [], wagons: [] };

export function findUnlocker(content: Content, kind: UnlockableKind, id: string): Unlocker | undefined {
  return [...featsInBillingOrder(content), ...wagonsByPrice(content)].find(({ unlocks }) => unlocks[kind].includes(id));
}

export function listLocked({ feats, wagons }: Content, kind: UnlockableKind, earned = NOTHING): string[] {
  const unlockedBy = (unlockers: readonly Unlocker[]): Set<string> =>
    new Set(unlockers.flatMap(({ unlocks }) => unlocks[kind]));
  const open = unlockedBy([
    ...feats.list.filter(({ id }) => earned.feats.includes(id)),
    ...wagons.list.filter(({ id }) => earned.wagons.includes(id)),
  ]);
  return [...unlockedBy([...feats.list, ...wagons.list])].filter((id) => !open.has(id)).sort();
}

/** How a run's `locked` names a part of a bill, which may share its id with a weapon or an item. */
export const billedKey = (kind: BilledKind, id: string): string => `${kind}/${id}`;

function listPoolKeys(idsOf: (kind: (typeof OFFERED_KINDS)[number] | BilledKind) => string[]): string[] {
  const billed = BILLED_KINDS.flatMap((kind) => idsOf(kind).map((id) => billedKey(kind, id)));
  return [...OFFERED_KINDS.flatMap(idsOf), ...billed].sort();
}

/** Everything that a run's `locked` can name. */
export function listLockable(content: Content): string[] {
  return listPoolKeys((kind) => content[kind].list.map(({ id }) => id));
}

/** What is kept off a run's cards, chests and posters. With nothing earned, what is left is the starting pool. */
export function listLockedInPool(content: Content, earned = NOTHING): string[] {
  return listPoolKeys((kind) => listLocked(content, kind, earned));
}

/** The first is always open. */
export function countOpenTiers(content: Content, earned: Earned): number {
  const locked = listLocked(content, 'tiers', earned);
  return (
    Math.max(
      0,
      content.config.run.tiers.findLastIndex((id) => !locked.includes(id)),
    ) + 1
  );
}
