// The link that says "beat this": a ghost in the fragment of the game's address, which no server is sent.
import { packText, unpackText } from '../../core/packed-text';
import { decodeGhost, encodeGhost, type Ghost, GHOST_FRAGMENT } from './ghost';
import { REPLAY_LIMITS } from './limits';
import { refuseBadBytes, ReplayError } from './replay-error';
import { thinTrack } from './track';

/** The first character of the packed text. */
const VERSION = '1';
const PLOT_POINTS = 30;
const LIMIT = REPLAY_LIMITS.linkCharacters.toLocaleString('en');

/** `pageUrl` has no fragment. The track is thinned until the whole link fits. Rejects with a ReplayError. */
export async function writeGhostLink(pageUrl: string, ghost: Ghost): Promise<string> {
  const every = Math.ceil(ghost.samples.length / PLOT_POINTS);
  const samples = ghost.samples.filter((_, index) => index % every === 0 || index === ghost.samples.length - 1);
  for (let stride = 1; stride <= 2 * ghost.track.columns.x.length + 1; stride = Math.ceil(stride * 1.3)) {
    const bytes = encodeGhost({ ...ghost, samples, timeline: [], track: thinTrack(ghost.track, stride) });
    const link = `${pageUrl}#${GHOST_FRAGMENT}=${VERSION}${await packText(bytes)}`;
    if (link.length <= REPLAY_LIMITS.linkCharacters) return link;
  }
  throw new ReplayError(`This run’s terms do not fit in a link of ${LIMIT} characters. Send its replay instead.`);
}

/** `text` is what `readFragment` found. Rejects with a ReplayError. */
export async function readGhostLink(text: string): Promise<Ghost> {
  if (text.length > REPLAY_LIMITS.linkCharacters)
    throw new ReplayError(`This link is too long: the limit is ${LIMIT} characters.`);
  if (/^[2-9]/.test(text)) throw new ReplayError('This link is from a newer version of the game. Update to open it.');
  if (!text.startsWith(VERSION)) throw new ReplayError('This link is damaged: it has been altered or cut short.');
  return refuseBadBytes('link', async () =>
    decodeGhost(await unpackText(text.slice(VERSION.length), REPLAY_LIMITS.unpackedGhostBytes)),
  );
}
