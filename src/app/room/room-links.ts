// The page's own address in a room, and the one to share.
import { withRoom } from '../../net/room-address';
import type { RoomPapers } from '../../save/run/run-record';
import { isPageOnLoopback } from '../../ui/sharing';

export type PackChoice = RoomPapers['packs'];

export function readPackChoice(): PackChoice {
  const packs = new URLSearchParams(location.search).get('packs');
  return packs === 'host' || packs === 'off' ? packs : null;
}

/** This page's, with all its other parameters. */
export function addressOf(code: string | null, packs: PackChoice): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries({ room: code, packs })) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url.href;
}

/** `sharedSite` stands in for a loopback address, which means another computer to everybody else. */
export function invitationTo(code: string, sharedSite: string | undefined): { link: string; isLocal: boolean } {
  const isLoopback = isPageOnLoopback();
  const site = isLoopback && sharedSite ? sharedSite : location.origin + location.pathname;
  return { link: withRoom(site, code), isLocal: isLoopback && !sharedSite };
}
