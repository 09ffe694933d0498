// Takes a browser's replays and ghosts into a save file, and out of one.
import { BadBytesError } from '../../core/bytes';
import { packText, unpackText } from '../../core/packed-text';
import type { CarriedReplays } from '../carried-replays';
import { decodeGhost, type Ghost } from './ghost';
import { REPLAY_LIMITS } from './limits';
import { checkPackedReplay, checkStoredReplay } from './replay';
import { ReplayError } from './replay-error';
import { GHOSTS_KEPT, type GhostRole, type ReplayLibrary } from './replay-library';

/** Undefined for what is damaged, so that one bad entry costs only itself. */
async function ifSound<Result>(read: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof ReplayError || error instanceof BadBytesError) return undefined;
    throw error;
  }
}

export async function exportReplays(library: ReplayLibrary): Promise<CarriedReplays> {
  const carried: CarriedReplays = { replays: [], ghosts: [] };
  for (const { id, addedAt, isKept, isForeign } of await library.list()) {
    const replay = await ifSound(async () => checkStoredReplay(await library.read(id)));
    if (replay) carried.replays.push({ addedAt, isKept, isForeign, replay });
  }
  for (const { role, bytes } of await library.listGhosts()) carried.ghosts.push({ role, ghost: await packText(bytes) });
  return carried;
}

/** Replaces no replay, and no ghost but a worse best. Resolves to how many were damaged; rejects if storage refuses. */
export async function importReplays(library: ReplayLibrary, carried: CarriedReplays): Promise<number> {
  let damagedCount = 0;
  for (const { replay, ...how } of carried.replays) {
    const packed = await ifSound(() => checkPackedReplay(replay));
    if (packed) await library.add(packed, how);
    else damagedCount++;
  }
  const ghosts: { role: GhostRole; ghost: Ghost }[] = [];
  for (const { role, ghost: text } of carried.ghosts.slice(0, GHOSTS_KEPT)) {
    const ghost = await ifSound(async () => decodeGhost(await unpackText(text, REPLAY_LIMITS.unpackedGhostBytes)));
    if (ghost) ghosts.push({ role, ghost });
    else damagedCount++;
  }
  await library.addGhosts(ghosts);
  return damagedCount;
}
