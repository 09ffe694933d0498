// `sim --join`: one bot in a room, in real time.
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError } from 'commander';
import NodeWebSocket from 'ws';
import { isSameBuild, ROOM_CODE } from '../../bin/relay/wire.js';
import { type BotName, createBot } from '../../src/bots/create-bot';
import { createPlayLog, PlayMeter } from '../../src/bots/play-measures';
import type { Content } from '../../src/content/catalog';
import { SECONDS_PER_TICK } from '../../src/core/time';
import { BotSeat } from '../../src/net/bot-seat';
import { packPacks } from '../../src/net/pack-parcel';
import { REFUSALS } from '../../src/net/refusals';
import { connectBy } from '../../src/net/relay-connection';
import { createCode, fetchRelaySetting, NoRelayError, withRoom } from '../../src/net/room-address';
import { RoomClient } from '../../src/net/room-client';
import type { DesyncReport } from '../../src/net/sent-hashes';
import { createTerms } from '../../src/net/terms';
import type { CarriedPack } from '../../src/save/carried-packs';
import { Recorder } from '../../src/save/replay/recorder';
import { createPapers, noteArrival, type RunPapers } from '../../src/save/run/run-record';
import { playFingerprintsOf } from '../../src/sim/fingerprints';
import type { RunSetup } from '../../src/sim/state/run';
import type { World } from '../../src/sim/state/world';
import { UserError } from '../lib/command-line';
import { describeProgress, PROGRESS_TICKS, reportRun, type RunReport } from './report';

const TICK_MILLISECONDS = SECONDS_PER_TICK * 1000;
/** How long the relay may be out of reach: at first, and once it has been reached. */
const FIRST_PATIENCE_MILLISECONDS = 3000;
const PATIENCE_MILLISECONDS = 60_000;

export interface JoinOptions {
  url: URL;
  seats: number;
  bot: BotName;
  lastTick: number;
  /** Its terms count only if this bot is the first to arrive. */
  setup: RunSetup;
  packs: readonly CarriedPack[];
}

export interface RoomReport {
  /** Counted from 1. */
  seat: number;
  /** Ticks of this bot's own clock while the relay's ran, and those of them in which it had no step to play. */
  frames: number;
  waits: number;
  /** On the socket, WebSocket framing and snapshots included. */
  bytesSent: number;
  bytesReceived: number;
  desyncs: DesyncReport[];
}

export interface JoinedRun {
  report: RunReport & { room: RoomReport };
  world: World;
  papers: RunPapers;
  recorder: Recorder;
}

export function parseRoomUrl(text: string): URL {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (url && /^(http|ws)s?:$/.test(url.protocol) && ROOM_CODE.test(url.searchParams.get('room') ?? '')) return url;
  throw new InvalidArgumentError('It must be a room’s link, such as http://127.0.0.1:4173/?room=CODE.');
}

async function findRelay(url: URL): Promise<string> {
  if (url.protocol.startsWith('ws'))
    return withRoom(new URL(url.pathname.replace(/\/$/, '/relay'), url).href, codeOf(url));
  const { relay } = await fetchRelaySetting(url.href).catch((error: unknown) => {
    throw error instanceof NoRelayError ? new UserError(`${url.origin}${url.pathname}: ${error.message}`) : error;
  });
  return withRoom(relay, codeOf(url));
}

const codeOf = (url: URL): string => url.searchParams.get('room')!;

function refuseOtherBuild(content: Content, { room, isHost }: RoomClient): void {
  const own = playFingerprintsOf(content);
  const terms = room?.terms;
  if (!terms || isSameBuild(own, terms.build) || (isHost && !room.run)) return;
  if (own.rules !== terms.build.rules) throw new UserError('the host has a different version of the game.');
  const packs = terms.packs.length > 0 ? `the packs ${JSON.stringify(terms.packs)}` : 'no packs';
  throw new UserError(`the host has different content, with ${packs}. Give the same with --pack or --content.`);
}

export async function joinRoom(content: Content, options: JoinOptions): Promise<JoinedRun> {
  const relay = await findRelay(options.url);
  const sockets: Socket[] = [];
  const openSocket = (): WebSocket =>
    new NodeWebSocket(relay).on('upgrade', ({ socket }) => sockets.push(socket)) as unknown as WebSocket;
  const client = new RoomClient({
    content,
    connect: connectBy(openSocket),
    now: () => performance.now(),
    key: createCode(),
    mayReplace: true,
    profile: { name: `The ${options.bot} bot`, performer: options.setup.performer },
    terms: createTerms(content, options.setup, options.seats),
    packPacks: () => packPacks(options.packs),
  });
  const desyncs: DesyncReport[] = [];
  client.listener.onDesync = (report) => {
    desyncs.push(report);
    console.error(`warning: a desync at step ${report.step}, in ${report.differingParts.join(', ')}. Mending it.`);
  };

  let kept: Omit<JoinedRun, 'report'> | undefined;
  let meter: PlayMeter | undefined;
  const keep = (world: World): Omit<JoinedRun, 'report'> => {
    if (kept?.world === world) return kept;
    const papers = (client.run!.papers = { ...createPapers(), ...client.run!.papers });
    return (kept = { world, papers, recorder: new Recorder(world, papers, client.run!.seat) });
  };
  const seat = new BotSeat(client, {
    createBot: (seed) => createBot(options.bot, seed),
    lastTick: options.lastTick,
    beforeStep: (world, commands) => keep(world).recorder.record(commands),
    afterStep(world, index) {
      meter ??= new PlayMeter(index, createPlayLog(Math.max(0, world.state.tick - 1)));
      meter.watch(world);
      noteArrival(keep(world).papers, world, undefined);
      if (world.state.tick % PROGRESS_TICKS === 0 && world.state.tick > 0) console.error(describeProgress(world));
    },
  });
  console.error(`Joining the room ${codeOf(options.url)}...`);
  try {
    await playInRealTime(content, seat);
  } finally {
    client.close();
  }

  const { seat: index, lockstep } = client.run!;
  const { world } = lockstep;
  const sum = (name: 'bytesRead' | 'bytesWritten'): number =>
    sockets.reduce((total, socket) => total + socket[name], 0);
  const room = {
    seat: index + 1,
    frames: seat.counts.ticks,
    waits: seat.counts.waits,
    bytesSent: sum('bytesWritten'),
    bytesReceived: sum('bytesRead'),
    desyncs,
  };
  return { ...keep(world), report: { ...reportRun(world, (meter ?? new PlayMeter(index)).report(world)), room } };
}

async function playInRealTime(content: Content, seat: BotSeat): Promise<void> {
  const { client } = seat;
  let dueAt = performance.now();
  let givesUpAt = dueAt + FIRST_PATIENCE_MILLISECONDS;
  while (!seat.isDone) {
    seat.tick();
    const now = performance.now();
    if (client.refusal) throw new UserError(REFUSALS[client.refusal].replace(/^./, (first) => first.toLowerCase()));
    refuseOtherBuild(content, client);
    if (client.connection.isOpen) givesUpAt = now + PATIENCE_MILLISECONDS;
    else if (now > givesUpAt && client.connection.hasFailed) throw new UserError('the relay cannot be reached.');
    if (seat.isLeftBehind) throw new UserError('the room has ended this run.');
    // Time that a stall has lost is dropped. The steps that came meanwhile are caught up by the lockstep itself.
    dueAt = Math.max(dueAt + TICK_MILLISECONDS / seat.speed, now - 5 * TICK_MILLISECONDS);
    await sleep(Math.max(0, dueAt - now));
  }
}
