// The host's packs, on their way to a guest.
import { LIMITS } from '../../bin/relay/wire.js';
import { deflate, inflate } from '../core/packed-text';
import { type CarriedPack, checkCarriedPacks } from '../save/carried-packs';

export function packPacks(packs: readonly CarriedPack[]): Promise<Uint8Array> {
  return deflate(new TextEncoder().encode(JSON.stringify(packs.map(({ name, text }) => ({ name, text })))));
}

/** Their texts are still to be checked, like any pack's. */
export async function unpackPacks(bytes: Uint8Array): Promise<CarriedPack[]> {
  return checkCarriedPacks(JSON.parse(new TextDecoder().decode(await inflate(bytes, LIMITS.transferBytes))));
}
