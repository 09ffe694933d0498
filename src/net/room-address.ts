// Room codes, and how a site names its relay.
import { parse, type ParseError } from 'jsonc-parser';
import { isRecord } from '../content/json-values';

const RELAY_SETTING_FILE = 'relay.json';
const SETTING_TIMEOUT_MILLISECONDS = 10_000;
const CODE_LETTERS = 'abcdefghijkmnpqrstuvwxyz23456789';
const CODE_LENGTH = 24;

/** 120 random bits, in letters that no chat program takes for punctuation. */
export function createCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  return Array.from(bytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]).join('');
}

export interface RelaySetting {
  /** A `ws:` or `wss:` URL. */
  relay: string;
  /** Where others can reach a site that was opened on loopback. */
  site: string | undefined;
}

/** Its message is for the player. */
export class NoRelayError extends Error {}

const NONE_NAMED = `This site names no relay in its ${RELAY_SETTING_FILE}.`;

/** Throws a NoRelayError. */
export function readRelaySetting(text: string, siteUrl: string): RelaySetting {
  const errors: ParseError[] = [];
  const setting: unknown = parse(text.replace(/^\uFEFF/, ''), errors, { allowTrailingComma: true });
  if (errors.length > 0 || !isRecord(setting)) throw new NoRelayError(`This site’s ${RELAY_SETTING_FILE} is not JSON.`);
  const { relay, site } = setting;
  if (!relay) throw new NoRelayError(NONE_NAMED);
  const typed = typeof relay === 'string' ? relay.trim() : '';
  // Without its scheme, a host's name would pass for a folder of the site.
  const isAddress = /^((ws|http)s?:\/\/|\.{0,2}\/|[\w-]+(\/|$))/i.test(typed) && URL.canParse(typed, siteUrl);
  if (!isAddress)
    throw new NoRelayError(`The relay in this site’s ${RELAY_SETTING_FILE} must be a URL that begins with wss://.`);
  const url = new URL(new URL(typed, siteUrl).href.replace(/^http/, 'ws'));
  if (url.protocol === 'ws:' && siteUrl.startsWith('https:'))
    throw new NoRelayError('This site is on https, so its relay must be on wss://.');
  if (url.pathname.endsWith('/')) url.pathname += 'relay';
  url.hash = '';
  return { relay: url.href, site: typeof site === 'string' ? site : undefined };
}

/** Asks the site itself, and no other host. Rejects with a NoRelayError. */
export async function fetchRelaySetting(siteUrl: string): Promise<RelaySetting> {
  const unreachable = (): never => {
    throw new NoRelayError('The game’s server cannot be reached.');
  };
  const signal = AbortSignal.timeout(SETTING_TIMEOUT_MILLISECONDS);
  const response = await fetch(new URL(RELAY_SETTING_FILE, siteUrl), { cache: 'no-store', signal }).catch(unreachable);
  if (response.status >= 500) unreachable();
  if (!response.ok) throw new NoRelayError(NONE_NAMED);
  return readRelaySetting(await response.text().catch(unreachable), siteUrl);
}

/** The code is in the query, where a proxy can route by it. */
export function withRoom(address: string, code: string): string {
  const url = new URL(address);
  url.searchParams.set('room', code);
  return url.href;
}
