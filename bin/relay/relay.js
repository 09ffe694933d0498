// The rooms and the limits on each connection. It has no sockets and no timers: see sockets.js.
import { parseMessage, Refusal } from './messages.js';
import { Room } from './room.js';
import { CLOSE_CODES, LIMITS, Packet, ROOM_CODE, TURN_MILLISECONDS, unpackInput } from './wire.js';

const LOOPBACK_ADDRESS = /^(::1$|(::ffff:)?127\.)/;

/**
 * @typedef {object} Socket
 * @property {(data: string | Uint8Array) => void} send
 * @property {(code: number, reason: string) => void} close
 */

export class Relay {
  /** @type {Map<string, Room>} */
  rooms = new Map();
  /** @type {Set<Connection>} Those that have not yet said hello. */
  strangers = new Set();
  /** @type {Map<string, number>} */
  connectionCounts = new Map();

  /** @param {() => number} now In milliseconds. */
  constructor(now) {
    this.now = now;
  }

  /**
   * @param {Socket} socket
   * @param {string} code The room's.
   * @param {string} address The client's.
   * @returns {Connection}
   */
  accept(socket, code, address) {
    const connection = new Connection(this, socket, code, address);
    const count = (this.connectionCounts.get(address) ?? 0) + 1;
    this.connectionCounts.set(address, count);
    this.strangers.add(connection);
    const isCrowding = count > LIMITS.connectionsPerAddress && !LOOPBACK_ADDRESS.test(address);
    if (!ROOM_CODE.test(code)) connection.drop('malformed');
    else if (isCrowding || this.strangers.size > LIMITS.rooms * LIMITS.players) connection.drop('relay-full');
    return connection;
  }

  /**
   * Does what is due, and returns the milliseconds until it should be called again.
   * @returns {number}
   */
  advance() {
    const now = this.now();
    for (const stranger of this.strangers) {
      if (now - stranger.openedAt > LIMITS.helloSeconds * 1000) stranger.drop('stalled');
    }
    let next = now + TURN_MILLISECONDS;
    for (const room of this.rooms.values()) next = Math.min(next, room.advance(now));
    return Math.max(0, next - this.now());
  }
}

export class Connection {
  isOpen = true;
  /** @type {{ room: Room, member: import('./member.js').Member } | undefined} */
  #place;
  #allowance = LIMITS.messageBurst;

  /**
   * @param {Relay} relay
   * @param {Socket} socket
   * @param {string} code
   * @param {string} address
   */
  constructor(relay, socket, code, address) {
    this.relay = relay;
    this.socket = socket;
    this.code = code;
    this.address = address;
    this.openedAt = relay.now();
    this.chargedAt = this.openedAt;
  }

  /**
   * @param {string | Uint8Array} data
   * @returns {void}
   */
  receive(data) {
    if (!this.isOpen) return;
    try {
      if (data.length > LIMITS.messageBytes) throw new Refusal('oversized');
      const now = this.relay.now();
      this.#charge(typeof data === 'string' ? this.#readText(data, now) : this.#readPacket(data, now), now);
    } catch (error) {
      // A fault of the relay's own also costs only the client that met it.
      if (!(error instanceof Refusal)) console.error(error);
      this.drop(error instanceof Refusal ? error.reason : 'malformed');
    }
  }

  /**
   * @param {string | Uint8Array} data
   * @returns {void}
   */
  send(data) {
    if (this.isOpen) this.socket.send(data);
  }

  /**
   * @param {import('./wire.js').CloseReason} reason
   * @returns {void}
   */
  drop(reason) {
    if (!this.isOpen) return;
    this.end();
    this.socket.close(CLOSE_CODES[reason], reason);
  }

  /**
   * The socket has closed.
   * @returns {void}
   */
  end() {
    if (!this.isOpen) return;
    this.isOpen = false;
    const { rooms, strangers, connectionCounts } = this.relay;
    const count = (connectionCounts.get(this.address) ?? 1) - 1;
    if (count > 0) connectionCounts.set(this.address, count);
    else connectionCounts.delete(this.address);
    strangers.delete(this);
    this.#place?.room.remove(this.#place.member);
    if (this.#place?.room.members.length === 0) rooms.delete(this.code);
  }

  /**
   * @param {string} json
   * @param {number} now
   * @returns {number} Its cost. What a transfer has asked for is free.
   */
  #readText(json, now) {
    const message = parseMessage(json);
    const place = this.#place;
    if (message.type === 'hello' && !place) this.#enter(message, now);
    else if (message.type === 'hello' || !place) throw new Refusal('malformed');
    else if (message.type !== 'got') place.room.receive(place.member, message, now);
    else if (place.room.transfers.confirm(place.member, message.transfer, now)) return 0;
    return LIMITS.textCost;
  }

  /**
   * @param {Uint8Array} packet
   * @param {number} now
   * @returns {number} Its cost.
   */
  #readPacket(packet, now) {
    if (!this.#place) throw new Refusal('malformed');
    const { room, member } = this.#place;
    if (packet[0] === Packet.piece) return room.transfers.pass(member, packet, now) ? 0 : LIMITS.textCost;
    const input = packet[0] === Packet.input && unpackInput(packet);
    if (!input) throw new Refusal('malformed');
    room.run?.addInput(member, input);
    return 1;
  }

  /**
   * @param {Extract<import('./wire.js').ClientMessage, { type: 'hello' }>} hello
   * @param {number} now
   * @returns {void}
   */
  #enter(hello, now) {
    const { rooms, strangers } = this.relay;
    if (!rooms.has(this.code) && rooms.size >= LIMITS.rooms) throw new Refusal('relay-full');
    const room = rooms.get(this.code) ?? new Room();
    this.#place = { room, member: room.admit(this, hello, now) };
    rooms.set(this.code, room);
    strangers.delete(this);
  }

  /**
   * @param {number} cost
   * @param {number} now
   * @returns {void}
   */
  #charge(cost, now) {
    const earned = ((now - this.chargedAt) / 1000) * LIMITS.messagesPerSecond;
    this.chargedAt = now;
    this.#allowance = Math.min(LIMITS.messageBurst, this.#allowance + earned) - cost;
    if (this.#allowance < 0) throw new Refusal('flooding');
  }
}
