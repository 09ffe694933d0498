// Brings this page the packs that a room plays with.
import { isSameValue } from '../../content/json-values';
import { unpackPacks } from '../../net/pack-parcel';
import { loadBundledIcons } from '../../ui/add-icons';
import { HostPacks } from '../packs/host-packs';
import { tryOnWorker } from '../packs/trial-on-worker';
import { addressOf, readPackChoice } from './room-links';
import { keepWantedRun } from './room-memory';
import type { RoomParts } from './room-parts';

/** Resolves to why any was refused. */
export async function keepHostPacks({ repository }: RoomParts, code: string, bytes: Uint8Array): Promise<string[]> {
  await repository.load();
  const savedRooms = repository.state.getState().runs.flatMap(({ room }) => room ?? []);
  const trial = async (texts: string[]): Promise<string[]> => tryOnWorker(await loadBundledIcons(), texts);
  return new HostPacks().take(code, await unpackPacks(bytes), trial, savedRooms);
}

/** True if a saved run needs other packs than this visit's, and the page is loading again with them. */
export async function reloadForPacks(parts: RoomParts, name: string): Promise<boolean> {
  const room = parts.repository.state.getState().runs.find((run) => run.name === name)?.room;
  if (!room) return false;
  const hostPacks = new HostPacks();
  const lent = await hostPacks.find(room);
  // A save from another browser has brought the host's packs as the player's own.
  const choice = room.packs === 'host' && lent.length === 0 ? null : room.packs;
  const textsOf = (packs: readonly { text: string }[]): string[] => packs.map(({ text }) => text);
  const areOn = lent.length === 0 || isSameValue(textsOf(lent), textsOf(parts.runningPacks));
  if (choice === readPackChoice() && areOn) return false;
  // If storage refuses, the run says which packs it misses.
  if (lent.length > 0) await hostPacks.switchTo(lent).catch(() => undefined);
  keepWantedRun(room.code, name);
  location.assign(addressOf(room.code, choice));
  return true;
}
