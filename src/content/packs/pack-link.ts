// A pack in the fragment of an address, which no server is sent.
import { BadBytesError } from '../../core/bytes';
import { packText, readFragment, unpackText } from '../../core/packed-text';
import { PACK_LIMITS } from './limits';

const FRAGMENT = 'pack';

/** A link to the game at `pageAddress`, without its parameters. Undefined if it would be too long. */
export async function createPackLink(pageAddress: string, file: Blob): Promise<string | undefined> {
  const { origin, pathname } = new URL(pageAddress);
  const link = `${origin}${pathname}#${FRAGMENT}=${await packText(new Uint8Array(await file.arrayBuffer()))}`;
  return link.length <= PACK_LIMITS.linkCharacters ? link : undefined;
}

/** The very file that went into the link, or why there is none. */
export async function readPackLink(hash: string): Promise<{ file?: Blob; causes: string[] }> {
  try {
    return { file: new Blob([await unpackText(readFragment(hash, FRAGMENT) ?? '', PACK_LIMITS.bytes)]), causes: [] };
  } catch (error) {
    if (!(error instanceof BadBytesError)) throw error;
    const advice = error.fault === 'damaged' ? ' Ask for the whole link, or for the pack’s file.' : '';
    return { causes: [`The link cannot be read: ${error.message}.${advice}`] };
  }
}
