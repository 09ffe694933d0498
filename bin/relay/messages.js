// Checks a client's text messages. Whatever the relay passes on has been through here.
import { LIMITS, PROTOCOL_VERSION } from './wire.js';

/** Ends the connection whose message raised it, and no other. */
export class Refusal extends Error {
  /** @param {import('./wire.js').CloseReason} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @typedef {(value: unknown) => boolean} Check */

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** @type {Check} */
const flag = (value) => typeof value === 'boolean';
/** @type {Check} */
const count = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 32;
/** @type {(max: number, min?: number) => Check} */
const text =
  (max, min = 0) =>
  (value) =>
    typeof value === 'string' && value.length >= min && value.length <= max;
/** @type {(...choices: unknown[]) => Check} */
const oneOf =
  (...choices) =>
  (value) =>
    choices.includes(value);
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {(check: Check, max: number) => Check} */
const list = (check, max) => (value) => Array.isArray(value) && value.length <= max && value.every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const record = (fields) => (value) =>
  isRecord(value) &&
  Object.keys(value).length === Object.keys(fields).length &&
  Object.entries(fields).every(([name, check]) => check(value[name]));

/** @type {(value: unknown, depth: number) => boolean} */
const isShallow = (value, depth) =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((field) => isShallow(field, depth - 1)));

const id = text(64, 1);
const profileFields = { name: text(LIMITS.nameCharacters), performer: text(64) };
const build = record({ rules: id, content: id });
const terms = record({
  build,
  packs: list(text(100), 20),
  startsAt: orNull(count),
  // The clients check what it says.
  setup: (value) => isRecord(value) && isShallow(value, 4) && JSON.stringify(value).length <= LIMITS.termsBytes,
});
const run = record({ id, terms, seats: list(record({ id: orNull(id), ...profileFields }), LIMITS.players) });
const copy = record({ run, ticks: count, turn: orNull(count) });

/** @type {Record<import('./wire.js').ClientMessage['type'], Record<string, Check>>} */
const FIELDS = {
  hello: {
    version: count,
    key: text(64, 16),
    mayReplace: flag,
    build,
    profile: record(profileFields),
    copy: orNull(copy),
  },
  profile: { profile: record(profileFields), isReady: flag },
  terms: { terms },
  start: { runId: id },
  resume: { copy },
  kick: { id },
  status: { status: oneOf('here', 'away', 'loading') },
  hash: { step: count, parts: list(count, 32) },
  fetch: { cargo: oneOf('run', 'packs') },
  got: { transfer: count },
  over: {},
  ping: { sentAt: Number.isFinite },
};
const CHECKS = new Map(Object.entries(FIELDS).map(([type, fields]) => [type, record({ type: id, ...fields })]));

/**
 * Throws a Refusal.
 * @param {string} json
 * @returns {import('./wire.js').ClientMessage}
 */
export function parseMessage(json) {
  let message;
  try {
    message = JSON.parse(json);
  } catch {
    throw new Refusal('malformed');
  }
  if (message?.type === 'hello' && message.version !== PROTOCOL_VERSION) throw new Refusal('version');
  if (!CHECKS.get(message?.type)?.(message)) throw new Refusal('malformed');
  return message;
}
