// One relay under the load of many full rooms, on loopback. The clients play no run: they answer each turn with an input.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import {
  type ClientMessage,
  InputFlag,
  LIMITS,
  packInput,
  PROTOCOL_VERSION,
  type RelayMessage,
  TURN_MILLISECONDS,
  unpackTurn,
} from '../../../bin/relay/wire.js';
import { percentile, rounded } from '../../../src/core/statistics';
import { SECONDS_PER_TICK } from '../../../src/core/time';
import { createCode } from '../../../src/net/room-address';
import { withRelay } from './with-relay';

const ROOMS = 200;
const WARM_UP_MILLISECONDS = 3000;
const MEASURED_MILLISECONDS = 20_000;
const BUILD = { rules: 'bench', content: 'bench' };
/** As long as two commands of somebody who steers. */
const COMMANDS = new Uint8Array(10);
const PING_TURNS = 15;
const HASH_TURNS = 60;
const HASH = Array.from({ length: 13 }, () => 2 ** 32 - 1);

export interface RelayMetrics {
  rooms: number;
  turnsReceived: number;
  /** From when a turn is due to when a client has it. So it includes the kernel and the benchmark's own queue. */
  delayMsP50: number;
  delayMsP99: number;
  delayMsMax: number;
  /** Of the inputs that were sent a whole turn ahead, those that missed their turn. */
  lateInputShare: number;
  processorShare: number;
}

class LoadClient {
  readonly socket: WebSocket;
  /** Each turn's time of arrival, less its place in the schedule. */
  readonly offsets: number[] = [];
  lateInputs = 0;
  private id = '';
  private seat = 0;
  private hasStarted = false;

  constructor(url: string) {
    const profile = { name: 'Load', performer: 'juggler' };
    this.socket = new WebSocket(url);
    this.socket.on('open', () => {
      const key = createCode();
      this.tell({ type: 'hello', version: PROTOCOL_VERSION, key, mayReplace: true, build: BUILD, profile, copy: null });
      this.tell({ type: 'profile', profile, isReady: true });
    });
    this.socket.on('message', (data: Buffer, isBinary) =>
      isBinary ? this.answerTurn(data) : this.receive(JSON.parse(data.toString()) as RelayMessage),
    );
  }

  private tell(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  private receive(message: RelayMessage): void {
    if (message.type === 'welcome') this.id = message.id;
    if (message.type === 'begin') this.tell({ type: 'status', status: 'here' });
    if (message.type !== 'room') return;
    const { host, members, run } = message.room;
    this.seat = run?.seats.findIndex(({ id }) => id === this.id) ?? 0;
    if (this.hasStarted || host !== this.id || members.filter(({ isReady }) => isReady).length < LIMITS.players) return;
    this.hasStarted = true;
    this.tell({ type: 'terms', terms: { build: BUILD, packs: [], startsAt: null, setup: {} } });
    this.tell({ type: 'start', runId: 'bench' });
  }

  private answerTurn(packet: Uint8Array): void {
    const turn = this.offsets.length;
    this.offsets.push(performance.now() - turn * TURN_MILLISECONDS);
    if ((unpackTurn(packet)[this.seat]?.flags ?? InputFlag.repeat) & InputFlag.repeat) this.lateInputs++;
    this.socket.send(Buffer.from(packInput({ seat: this.seat, flags: 0, turn: turn + 1, commands: COMMANDS })));
    if (turn % PING_TURNS === this.seat) this.tell({ type: 'ping', sentAt: performance.now() });
    if (turn % HASH_TURNS === 0) this.tell({ type: 'hash', step: turn, parts: HASH });
  }
}

export function measureRelay(): Promise<RelayMetrics> {
  return withRelay(async (relay) => {
    const clients: LoadClient[] = [];
    try {
      for (let room = 0; room < ROOMS; room++) {
        const url = `${relay.url.replace('http', 'ws')}relay?room=${createCode()}`;
        const members = Array.from({ length: LIMITS.players }, () => new LoadClient(url));
        clients.push(...members);
        await Promise.all(members.map(({ socket }) => once(socket, 'open')));
      }
      await sleep(WARM_UP_MILLISECONDS);
      const firstTurns = clients.map(({ offsets }) => offsets.length);
      for (const client of clients) client.lateInputs = 0;
      const usedBefore = await relay.readProcessorMilliseconds();
      await sleep(MEASURED_MILLISECONDS);
      const used = (await relay.readProcessorMilliseconds()) - usedBefore;
      if (clients.some(({ socket }, index) => socket.readyState !== WebSocket.OPEN || firstTurns[index] === 0))
        throw new Error('A client was dropped, or its room never started.');
      // The turn that came soonest after its place in the schedule stands for no delay.
      const delays = clients.flatMap(({ offsets }, index) => {
        const measured = offsets.slice(firstTurns[index]);
        const soonest = Math.min(...measured);
        return measured.map((offset) => offset - soonest);
      });
      return {
        rooms: ROOMS,
        turnsReceived: delays.length,
        delayMsP50: rounded(percentile(delays, 0.5)),
        delayMsP99: rounded(percentile(delays, 0.99)),
        delayMsMax: rounded(percentile(delays, 1)),
        lateInputShare: rounded(clients.reduce((sum, { lateInputs }) => sum + lateInputs, 0) / delays.length),
        processorShare: rounded(used / MEASURED_MILLISECONDS),
      };
    } finally {
      for (const { socket } of clients) socket.terminate();
    }
  });
}

export function describeRelay(relay: RelayMetrics): string {
  const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;
  return [
    `One relay, ${relay.rooms} rooms of ${LIMITS.players}, ${relay.turnsReceived} turns received`,
    `  added delay (ms): median ${relay.delayMsP50}, p99 ${relay.delayMsP99}, worst ${relay.delayMsMax}; a tick is ${rounded(SECONDS_PER_TICK * 1000)}`,
    `  inputs that missed their turn: ${percent(relay.lateInputShare)}`,
    `  of one core: ${percent(relay.processorShare)}`,
  ].join('\n');
}
