// The line to a relay. It opens again whenever it is cut, and times the round trip. It has no timers: its host polls it.
import { type ClientMessage, CLOSE_CODES, type CloseReason, type RelayMessage } from '../../bin/relay/wire.js';

const PING_MILLISECONDS = 500;
/** Counted in pings and not in time, so that a page which was frozen does not blame the line. */
const MOST_UNANSWERED_PINGS = 24;
const ROUND_TRIPS_KEPT = 8;
const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 2000;

/** A WebSocket, or anything else that keeps messages whole and in order. */
export interface Transport {
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(): void;
}

export interface TransportListener {
  onOpen(): void;
  onData(data: string | Uint8Array): void;
  onClose(code: number): void;
}

export type Connect = (listener: TransportListener) => Transport;

export interface ConnectionListener {
  onOpen(): void;
  onMessage(message: Exclude<RelayMessage, { type: 'pong' }>): void;
  onPacket(packet: Uint8Array): void;
  /** With a reason, the relay has refused this client, and the line stays closed. */
  onClose(reason: CloseReason | undefined): void;
}

export class RelayConnection {
  isOpen = false;
  /** It has been cut, or has failed to open, at least once. */
  hasFailed = false;
  private transport: Transport | undefined;
  private retryAt = 0;
  private retryMilliseconds = FIRST_RETRY_MILLISECONDS;
  private pingAt = 0;
  private unansweredPings = 0;
  private roundTrips: number[] = [];

  constructor(
    private readonly connect: Connect,
    private readonly now: () => number,
    private readonly listener: ConnectionListener,
  ) {}

  /** In milliseconds: a slow one of late, but not the slowest, which may have met a long frame. */
  get roundTripMilliseconds(): number {
    return this.roundTrips.toSorted((one, other) => other - one)[Math.floor(this.roundTrips.length / 4)] ?? 0;
  }

  poll(): void {
    const now = this.now();
    if (!this.transport) return now >= this.retryAt ? this.open() : undefined;
    if (now < this.pingAt) return;
    this.pingAt = now + PING_MILLISECONDS;
    if (++this.unansweredPings > MOST_UNANSWERED_PINGS) this.lose(undefined);
    else this.send({ type: 'ping', sentAt: now });
  }

  send(message: ClientMessage | Uint8Array<ArrayBuffer>): void {
    if (this.isOpen) this.transport?.send(message instanceof Uint8Array ? message : JSON.stringify(message));
  }

  /** For good, unless `open` is called. */
  close(): void {
    const { transport } = this;
    this.transport = undefined;
    this.isOpen = false;
    this.retryAt = Infinity;
    transport?.close();
  }

  open(): void {
    this.unansweredPings = 0;
    const transport: Transport = this.connect({
      onOpen: () => {
        if (this.transport !== transport) return;
        this.isOpen = true;
        this.pingAt = 0;
        this.listener.onOpen();
      },
      onData: (data) => this.transport === transport && this.receive(data),
      onClose: (code) => {
        const reason = (Object.keys(CLOSE_CODES) as CloseReason[]).find((name) => CLOSE_CODES[name] === code);
        // A page that was frozen as it connected has done no wrong.
        if (this.transport === transport) this.lose(reason === 'stalled' ? undefined : reason);
      },
    });
    this.transport = transport;
  }

  private receive(data: string | Uint8Array): void {
    this.unansweredPings = 0;
    if (typeof data !== 'string') return this.listener.onPacket(data);
    this.retryMilliseconds = FIRST_RETRY_MILLISECONDS;
    const message = JSON.parse(data) as RelayMessage;
    if (message.type !== 'pong') return this.listener.onMessage(message);
    this.roundTrips = [this.now() - message.sentAt, ...this.roundTrips].slice(0, ROUND_TRIPS_KEPT);
  }

  private lose(reason: CloseReason | undefined): void {
    this.close();
    this.hasFailed ||= !reason;
    if (!reason) this.retryAt = this.now() + this.retryMilliseconds;
    this.retryMilliseconds = Math.min(2 * this.retryMilliseconds, LONGEST_RETRY_MILLISECONDS);
    this.listener.onClose(reason);
  }
}

/** For the browser's WebSocket, or that of `ws`. */
export function connectBy(openSocket: () => WebSocket): Connect {
  return (listener) => {
    const socket = openSocket();
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => listener.onOpen();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) =>
      listener.onData(typeof data === 'string' ? data : new Uint8Array(data));
    // A close always follows, and `ws` would throw with no handler.
    socket.onerror = () => {};
    socket.onclose = ({ code }) => listener.onClose(code);
    return socket;
  };
}
