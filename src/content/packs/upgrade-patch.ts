// Keeps a patch of pack format 1 meaning what it meant, where the game's files have since gained fields.
import { isRecord } from '../json-values';
import { CONFIG_FOLDER, folderOf, pathOf } from '../paths';

const SOLD_OUT = pathOf(CONFIG_FOLDER, 'sold-out');

/** It changes nothing in a patch that Backstage writes today, so stored work needs no version. */
export function upgradePatch(path: string, patch: Record<string, unknown>): Record<string, unknown> {
  const { schedule, payout } = patch;
  // A whole schedule said who arrives from the first second on. The opening wave is tuned to the game's own.
  if ((folderOf(path) === 'acts' || path === SOLD_OUT) && Array.isArray(schedule)) return { opening: null, ...patch };
  // A chest that became another sort of reward took out every field of a chest that it knew.
  if (folderOf(path) === 'rewards' && isRecord(payout) && payout.priceStep === null)
    return { ...patch, payout: { choices: null, ...payout } };
  return patch;
}

/** In format 1, an Act that was given a Headliner, a layout, a mood or a tune always had it. Only for a pack of that format. */
export function closePools(path: string, patch: Record<string, unknown>): Record<string, unknown> {
  if (folderOf(path) !== 'acts') return patch;
  const isPlaced = ['layout', 'mood', 'music'].some((field) => field in patch);
  return { ...('headliner' in patch && { headliners: [] }), ...(isPlaced && { venues: [] }), ...patch };
}
