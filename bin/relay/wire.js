// What the relay and its clients say to each other. It imports nothing, so that Node and the browser share it.
// Text messages are JSON. Commands and the pieces of a transfer are binary, and the relay never looks inside either.

/** A client of another version is told so, and closed. */
export const PROTOCOL_VERSION = 1;
/** Two ticks travel together, which halves the packets. */
export const TICKS_PER_TURN = 2;
export const TURN_MILLISECONDS = 1000 / 30;
export const ROOM_CODE = /^[\w-]{1,64}$/;

export const LIMITS = {
  players: 4,
  rooms: 500,
  /** Not applied to loopback, where a proxy stands for everybody. */
  connectionsPerAddress: 32,
  messageBytes: 20_000,
  /** A text message counts as `textCost` messages. */
  messagesPerSecond: 120,
  messageBurst: 1200,
  textCost: 10,
  nameCharacters: 20,
  termsBytes: 8000,
  inputBytes: 255,
  pieceBytes: 16_384,
  /** The pieces of a transfer that may be on their way at once, which is all that a command can be queued behind. */
  piecesInFlight: 8,
  transferBytes: 16_000_000,
  transfersPerMinute: 12,
  /** Waiting to be sent to a client that does not read. */
  unsentBytes: 1_000_000,
  helloSeconds: 10,
};

/** Why the relay closes a connection, as WebSocket close codes. 1009 is the standard's own. */
export const CLOSE_CODES = {
  oversized: 1009,
  malformed: 4000,
  flooding: 4001,
  forbidden: 4002,
  version: 4003,
  'room-full': 4004,
  'relay-full': 4005,
  kicked: 4006,
  replaced: 4007,
  'key-in-use': 4008,
  stalled: 4009,
};

/**
 * @typedef {keyof typeof CLOSE_CODES} CloseReason
 * @typedef {{ rules: string, content: string }} Build Fingerprints. Only equal builds play together.
 * @typedef {{ build: Build, packs: string[], startsAt: number | null, setup: object }} Terms The host's. `startsAt` is how many players a bot host waits for.
 * @typedef {{ name: string, performer: string }} Profile
 * @typedef {Profile & { id: string | null }} Seat The id is null once its player has been removed.
 * @typedef {{ id: string, terms: Terms, seats: Seat[] }} RunInfo
 * @typedef {{ run: RunInfo, ticks: number, turn: number | null }} Copy A client's own copy of a run. `turn` is the next that it needs, or null for a saved one.
 * @typedef {'here' | 'away' | 'loading'} Status
 * @typedef {Profile & { id: string, build: Build, isReady: boolean, status: Status }} MemberInfo
 * @typedef {{ host: string, terms: Terms | null, run: RunInfo | null, members: MemberInfo[] }} RoomInfo
 * @typedef {'run' | 'packs'} Cargo
 */

/**
 * @typedef {(
 *   | { type: 'hello', version: number, key: string, mayReplace: boolean, build: Build, profile: Profile, copy: Copy | null }
 *   | { type: 'profile', profile: Profile, isReady: boolean }
 *   | { type: 'terms', terms: Terms }
 *   | { type: 'start', runId: string }
 *   | { type: 'resume', copy: Copy }
 *   | { type: 'kick', id: string }
 *   | { type: 'status', status: Status }
 *   | { type: 'hash', step: number, parts: number[] }
 *   | { type: 'fetch', cargo: Cargo }
 *   | { type: 'got', transfer: number }
 *   | { type: 'over' }
 *   | { type: 'ping', sentAt: number }
 * )} ClientMessage
 */

/**
 * @typedef {(
 *   | { type: 'welcome', id: string }
 *   | { type: 'room', room: RoomInfo }
 *   | { type: 'begin', from: 'start' | 'copy', turn: number }
 *   | { type: 'declined' }
 *   | { type: 'expect', cargo: Cargo, transfer: number, turn: number }
 *   | { type: 'give', cargo: Cargo, transfer: number }
 *   | { type: 'got', transfer: number }
 *   | { type: 'cancel', transfer: number }
 *   | { type: 'held' }
 *   | { type: 'desync', step: number, parts: number[] }
 *   | { type: 'pong', sentAt: number }
 * )} RelayMessage
 */

/** The first byte of a binary message. */
export const Packet = { input: 1, turn: 2, piece: 3 };

/** The relay never skips an input with a `press`, takes `cheats` from the host alone, and marks a `repeat` of an old input. */
export const InputFlag = { press: 1, cheats: 2, repeat: 4 };

/**
 * @typedef {{ flags: number, commands: Uint8Array }} Input One seat's commands for one turn.
 * @typedef {Input & { seat: number, turn: number }} SentInput
 * @typedef {{ transfer: number, isLast: boolean, bytes: Uint8Array }} Piece
 */

const HEADER_BYTES = 7;

/**
 * Inputs and pieces share one header: the packet's type, two bytes and a 32-bit number.
 * @param {[number, number, number]} first
 * @param {number} number
 * @param {Uint8Array} body
 * @returns {Uint8Array<ArrayBuffer>}
 */
function withHeader(first, number, body) {
  const packet = new Uint8Array(HEADER_BYTES + body.length);
  packet.set([...first, number >>> 24, number >>> 16, number >>> 8, number]);
  packet.set(body, HEADER_BYTES);
  return packet;
}

/**
 * @param {Uint8Array} packet
 * @returns {number}
 */
function numberOf(packet) {
  return ((packet[3] << 24) | (packet[4] << 16) | (packet[5] << 8) | packet[6]) >>> 0;
}

/**
 * @param {SentInput} input
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function packInput({ seat, flags, turn, commands }) {
  return withHeader([Packet.input, seat, flags], turn, commands);
}

/**
 * @param {Uint8Array} packet
 * @returns {SentInput | undefined}
 */
export function unpackInput(packet) {
  const length = packet.length - HEADER_BYTES;
  if (length < 1 || length > LIMITS.inputBytes || packet[2] >= InputFlag.repeat) return undefined;
  // A copy, since a view would keep the socket's whole buffer alive.
  const commands = new Uint8Array(packet.subarray(HEADER_BYTES));
  return { seat: packet[1], flags: packet[2], turn: numberOf(packet), commands };
}

/**
 * @param {Piece} piece
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function packPiece({ transfer, isLast, bytes }) {
  return withHeader([Packet.piece, Number(isLast), 0], transfer, bytes);
}

/**
 * Only the last piece may be short, so that a sender cannot drag a transfer out.
 * @param {Uint8Array} packet
 * @returns {Piece | undefined}
 */
export function unpackPiece(packet) {
  const length = packet.length - HEADER_BYTES;
  const isLast = packet[1] === 1;
  if (length > LIMITS.pieceBytes || length < (isLast ? 0 : LIMITS.pieceBytes)) return undefined;
  return { transfer: numberOf(packet), isLast, bytes: packet.subarray(HEADER_BYTES) };
}

/**
 * Turns carry no number: they arrive in order, from the one that `begin` or `expect` named.
 * @param {readonly (Input | undefined)[]} inputs By seat. Undefined for one that is away.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function packTurn(inputs) {
  const packet = new Uint8Array(inputs.reduce((sum, input) => sum + 2 + (input?.commands.length ?? 0), 1));
  packet[0] = Packet.turn;
  let offset = 1;
  for (const input of inputs) {
    offset += 2;
    if (!input) continue;
    packet[offset - 2] = input.flags;
    packet[offset - 1] = input.commands.length;
    packet.set(input.commands, offset);
    offset += input.commands.length;
  }
  return packet;
}

/**
 * @param {Uint8Array} packet
 * @returns {(Input | undefined)[]}
 */
export function unpackTurn(packet) {
  const inputs = [];
  for (let offset = 1; offset < packet.length && inputs.length < LIMITS.players; offset += 2 + packet[offset + 1]) {
    const commands = packet.subarray(offset + 2, offset + 2 + packet[offset + 1]);
    inputs.push(commands.length > 0 ? { flags: packet[offset], commands } : undefined);
  }
  return inputs;
}

/**
 * @param {Build} one
 * @param {Build} other
 * @returns {boolean}
 */
export function isSameBuild(one, other) {
  return one.rules === other.rules && one.content === other.content;
}
