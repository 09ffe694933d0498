// Four bots in four processes play a whole short show through the real relay, over lines that are made slow and uneven.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { promisify } from 'node:util';
import { rounded } from '../../../src/core/statistics';
import { ticksOf } from '../../../src/core/time';
import { createCode } from '../../../src/net/room-address';
import type { JoinedRun } from '../../sim/join';
import { withRelay } from './with-relay';

const PERFORMERS = 4;
/** Each way. */
const DELAY_MILLISECONDS = 75;
const JITTER_MILLISECONDS = 30;
const LAST_TICK = ticksOf(14 * 60);
const LONGEST_MILLISECONDS = 20 * 60_000;

export interface TroupeMetrics {
  outcome: string;
  act: number;
  seconds: number;
  peakEnemies: number;
  hashes: string[];
  desyncs: number;
  waitShares: number[];
  bytesPerSecond: number[];
}

/** In order, as TCP is: what is held up holds up all behind it. */
function delayInto(target: Socket, source: Socket): void {
  let passed = Promise.resolve();
  const later = (act: () => void): void => {
    const delay = DELAY_MILLISECONDS + (2 * Math.random() - 1) * JITTER_MILLISECONDS;
    passed = Promise.all([passed, new Promise((resolve) => setTimeout(resolve, delay))]).then(act);
  };
  source.setNoDelay();
  source.on('data', (data) => later(() => target.write(data)));
  source.on('close', () => later(() => target.destroy()));
  source.on('error', () => source.destroy());
}

export function measureTroupe(performers: readonly string[]): Promise<TroupeMetrics> {
  return withRelay(async (relay) => {
    const slowLine = createServer((client) => {
      const server = connect(Number(new URL(relay.url).port), '127.0.0.1');
      delayInto(server, client);
      delayInto(client, server);
    });
    await once(slowLine.listen(0, '127.0.0.1'), 'listening');
    const link = `http://127.0.0.1:${(slowLine.address() as AddressInfo).port}/?room=${createCode()}`;
    const flags = ['--join', link, '--seats', `${PERFORMERS}`, '--mode', 'short', '--ticks', `${LAST_TICK}`, '--json'];
    // A defeat would end the trial before the doors and the largest crowds.
    flags.push('--invulnerable');
    const stop = new AbortController();
    const play = async (performer: string): Promise<JoinedRun['report']> => {
      const args = [process.argv[1], 'sim', ...flags, '--performer', performer];
      const options = { timeout: LONGEST_MILLISECONDS, signal: stop.signal };
      return JSON.parse((await promisify(execFile)(process.execPath, args, options)).stdout) as JoinedRun['report'];
    };
    try {
      const reports = await Promise.all(performers.slice(0, PERFORMERS).map(play));
      const [{ outcome, act, seconds, peakEnemies }] = reports;
      return {
        outcome,
        act,
        seconds,
        peakEnemies,
        hashes: reports.map(({ hash }) => hash),
        desyncs: reports.flatMap(({ room }) => room.desyncs).length,
        waitShares: reports.map(({ room }) => rounded(room.waits / room.frames)),
        bytesPerSecond: reports.map(({ room }) => Math.round((room.bytesSent + room.bytesReceived) / seconds)),
      };
    } finally {
      stop.abort();
      slowLine.close();
    }
  });
}

export function describeTroupe(troupe: TroupeMetrics): string {
  return [
    `Four bots, ${DELAY_MILLISECONDS} ± ${JITTER_MILLISECONDS} ms each way: ${troupe.outcome} in Act ${troupe.act} after ${Math.round(troupe.seconds)} s, at most ${troupe.peakEnemies} enemies`,
    `  hashes: ${troupe.hashes.join(' ')}; desyncs: ${troupe.desyncs}`,
    `  frames spent waiting: ${troupe.waitShares.map((share) => `${(share * 100).toFixed(2)}%`).join(' ')}`,
    `  bytes a second, both ways: ${troupe.bytesPerSecond.join(' ')}`,
  ].join('\n');
}
