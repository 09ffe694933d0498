// The real relay and real clients, joined by made-up lines on a made-up clock.
import { Relay } from '../../bin/relay/relay.js';
import { PROTOCOL_VERSION } from '../../bin/relay/wire.js';
import { createBot } from '../../src/bots/create-bot';
import { createRandom, nextBetween } from '../../src/core/random';
import { BotSeat } from '../../src/net/bot-seat';
import { createCode } from '../../src/net/room-address';
import { RoomClient } from '../../src/net/room-client';
import { createTerms } from '../../src/net/terms';
import { createFlatArena } from '../../src/sim/arena/arena';
import { playFingerprintsOf } from '../../src/sim/fingerprints';
import { beginAct } from '../../src/sim/run/act-change';
import { hashWorld } from '../../src/sim/snapshot';
import { SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';

const TICK_MS = 1000 / 60;
export const SETUP = { seed: 'troupe', tier: 1, mode: 'short', pool: 'full', isInvulnerable: true };
const BUILD = playFingerprintsOf(SHIPPED);

export class Network {
  now = 0;
  relay: Relay | undefined = new Relay(() => this.now);
  readonly players = [];
  private lines = [];
  private readonly random = createRandom('network', 'lines');

  /** Each way takes `delay`, give or take `jitter`, in milliseconds. */
  constructor(
    private readonly delay = 20,
    private readonly jitter = 0,
  ) {}

  /** One direction of a line. It keeps its order, as TCP does. */
  private createPipe(owner, total) {
    const queue = [];
    return {
      queue,
      put: (deliver, data?) => {
        // WebSocket's own framing: a header, a longer one for a long message, and a client's mask.
        if (data) owner[total] += data.length + (data.length > 125 ? 4 : 2) + (total === 'bytesSent' ? 4 : 0);
        queue.push({ at: this.now + this.delay + nextBetween(this.random, -this.jitter, this.jitter), deliver });
      },
    };
  }

  connect(owner, listener, code = 'room', address = '127.0.0.1') {
    const line = {
      owner,
      listener,
      up: this.createPipe(owner, 'bytesSent'),
      down: this.createPipe(owner, 'bytesReceived'),
    };
    this.lines.push(line);
    const socket = {
      send: (data) => line.down.put(() => listener.onData(data), data),
      close: (closeCode) => line.down.put(() => listener.onClose(closeCode)),
    };
    const connection = this.relay?.accept(socket, code, address);
    line.connection = connection;
    line.down.put(() => (connection ? listener.onOpen() : listener.onClose(1006)));
    return {
      send: (data) => line.up.put(() => connection.receive(data), data),
      close: () => line.up.put(() => connection?.end()),
    };
  }

  /** Cuts the lines of one player, or of all. What was on its way is lost. */
  cut(player?) {
    const isCut = ({ owner }) => !player || owner === player;
    const cut = this.lines.filter(isCut);
    this.lines = this.lines.filter((line) => !isCut(line));
    for (const { connection } of cut) connection?.end();
    for (const { listener } of cut) listener.onClose(1006);
  }

  stopRelay() {
    this.relay = undefined;
    this.cut();
  }

  startRelay() {
    this.relay = new Relay(() => this.now);
  }

  addBot({
    seats = 2,
    bot = 'circler',
    decide,
    setup = SETUP,
    content = SHIPPED,
    performer = 'juggler',
    ...options
  } = {}) {
    const player = { bytesSent: 0, bytesReceived: 0, owed: 0, desyncs: [], hashes: new Map(), isFrozen: false };
    player.client = new RoomClient({
      content,
      connect: (listener) => this.connect(player, listener),
      now: () => this.now,
      key: createCode(),
      mayReplace: true,
      profile: { name: `Bot ${this.players.length}`, performer },
      terms: createTerms(content, setup, seats),
      ...options,
    });
    player.client.listener.onDesync = (report) => player.desyncs.push(report);
    player.seat = new BotSeat(player.client, {
      createBot: (seed) => (decide ? { memory: {}, decide } : createBot(bot, seed)),
      // A bare floor is far quicker to lay and to send.
      beginAct: IS_LONG ? undefined : (world) => beginAct(world, createFlatArena(40)),
      afterStep(world) {
        if (world.state.tick % 100 === 0) player.hashes.set(world.state.tick, hashWorld(world));
      },
    });
    Object.defineProperty(player, 'world', { get: () => player.client.run?.lockstep.world });
    this.players.push(player);
    return player;
  }

  remove(player) {
    this.players.splice(this.players.indexOf(player), 1);
    player.client.close();
  }

  /** A client that says only what the test tells it to. */
  addRaw({ hello = {}, code, address } = {}) {
    const raw = { bytesSent: 0, bytesReceived: 0, heard: [], closedWith: undefined };
    const listener = {
      onOpen() {},
      onData: (data) => typeof data === 'string' && raw.heard.push(JSON.parse(data)),
      onClose: (closeCode) => (raw.closedWith = closeCode),
    };
    const transport = this.connect(raw, listener, code, address);
    raw.send = (data) =>
      transport.send(typeof data === 'string' || data instanceof Uint8Array ? data : JSON.stringify(data));
    raw.profile = { name: 'Raw', performer: 'juggler' };
    const greeting = { type: 'hello', version: PROTOCOL_VERSION, key: createCode(), mayReplace: true, build: BUILD };
    if (hello) raw.send({ ...greeting, profile: raw.profile, copy: null, ...hello });
    return raw;
  }

  private get isTransferring() {
    return [...(this.relay?.rooms.values() ?? [])].some(({ members }) =>
      members.some(({ sync }) => sync === 'fetching'),
    );
  }

  private passTick() {
    for (let part = 0; part < 4; part++) {
      this.now += TICK_MS / 4;
      for (const { owner, up, down } of this.lines) {
        for (const { queue } of owner.isFrozen || owner.isStalled ? [] : [up, down])
          while (queue.length > 0 && queue[0].at <= this.now) queue.shift().deliver();
      }
      this.relay?.advance();
    }
    for (const player of this.players) {
      if (!player.isFrozen) for (player.owed += player.seat.speed; player.owed >= 1; player.owed--) player.seat.tick();
    }
  }

  async pass(seconds: number) {
    for (let tick = 0; tick < seconds * 60; tick++) {
      this.passTick();
      // Packing and unpacking a snapshot take real time.
      if (this.isTransferring) await new Promise((resolve) => setTimeout(resolve, 2));
    }
  }

  async until(isSo: () => unknown, mostSeconds = 60) {
    const end = this.now + mostSeconds * 1000;
    while (!isSo()) {
      if (this.now > end) throw new Error(`Never so: ${String(isSo)}`);
      await this.pass(1 / 60);
    }
  }

  /** Plays on to the next hundredth tick that all have yet to reach, and returns the different hashes that they had there. */
  async nextHashes(players = this.players) {
    await this.until(() => players.every(({ client }) => client.isActing && client.isSeated));
    const tick = Math.ceil((Math.max(...players.map(({ world }) => world.state.tick)) + 1) / 100) * 100;
    await this.until(() => players.every(({ hashes }) => hashes.has(tick)));
    return new Set(players.map(({ hashes }) => hashes.get(tick)));
  }
}

/** A room in which that many bots have begun to play. */
export async function startRoom(seats: number, options = {}, network = new Network()) {
  const players = [];
  while (players.length < seats) {
    const player = network.addBot({ seats, ...options });
    await network.until(() => player.client.room);
    players.push(player);
  }
  await network.until(() => players.every(({ world }) => world?.state.tick > 30));
  return { network, players };
}
