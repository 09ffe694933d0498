// The relay as it is served, and `sim --join`, on loopback.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { CLOSE_CODES, LIMITS } from '../../bin/relay/wire.js';
import { listSharedAddresses, serveSite } from '../../bin/serve.js';
import { createCode, fetchRelaySetting, readRelaySetting, withRoom } from '../../src/net/room-address';
import { joinRoom, parseRoomUrl } from '../../tools/sim/join';
import { SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';
import { SETUP } from './network';

async function serve(options = {}) {
  const site = await serveSite(options);
  onTestFinished(() => site.close());
  return site;
}

test('two bots play a room over real sockets to one hash', async () => {
  const url = parseRoomUrl(withRoom((await serve()).url, createCode()));
  const options = { url, seats: 2, bot: 'circler', lastTick: 31, setup: { ...SETUP, performer: 'juggler' }, packs: [] };
  const [one, other] = await Promise.all([joinRoom(SHIPPED, options), joinRoom(SHIPPED, options)]);
  expect(one.report).toMatchObject({ ticks: 31, hash: other.report.hash, players: { length: 2 } });
});

test.runIf(IS_LONG)('so do two of `sim --join`, in two processes @long', async () => {
  const site = await serve({ subfolder: '/games/' });
  const flags = ['--join', withRoom(site.url, createCode()), '--seats', '2', '--ticks', '121', '--json'];
  const join = (performer) =>
    promisify(execFile)(process.execPath, ['tools/run.js', 'sim', ...flags, '--performer', performer]);
  const reports = (await Promise.all(['juggler', 'clown'].map(join))).map(({ stdout }) => JSON.parse(stdout));
  expect(reports[0]).toMatchObject({ ticks: 121, hash: reports[1].hash, room: { desyncs: [] } });
  expect(new Set(reports[0].players.map(({ performer }) => performer))).toEqual(new Set(['juggler', 'clown']));
  expect(new Set(reports.map(({ room }) => room.seat))).toEqual(new Set([1, 2]));
});

test.each([
  ['an oversized message', (socket) => socket.send(new Uint8Array(LIMITS.messageBytes + 1)), CLOSE_CODES.oversized],
  ['text that is not UTF-8', (socket) => socket.send(Uint8Array.of(0xff), { binary: false }), 1007],
  ['a ping, which no rate would count', (socket) => socket.ping(), CLOSE_CODES.malformed],
])('%s closes that socket, and the server goes on', async (_, offend, code) => {
  const site = await serve();
  const socket = new WebSocket(withRoom((await fetchRelaySetting(site.url)).relay, 'room'));
  await once(socket, 'open');
  offend(socket);
  expect((await once(socket, 'close'))[0]).toBe(code);
  await expect(fetchRelaySetting(site.url)).resolves.toMatchObject({ site: undefined });
});

test('it listens on loopback alone, unless it is given a host, whose address it then shares', async () => {
  expect(await serve()).toMatchObject({ url: expect.stringContaining('//127.0.0.1:'), sharedUrls: [] });
  const card = [
    { address: '192.168.1.5', family: 'IPv4', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ];
  const loopback = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  expect(listSharedAddresses('0.0.0.0', { loopback, card })).toEqual(['192.168.1.5']);
});

// Other systems have only one loopback address.
test.runIf(process.platform === 'linux')('a host’s address is the one that invitations use', async () => {
  const site = await serve({ host: '127.0.0.2' });
  expect(site.sharedUrls).toEqual([expect.stringContaining('//127.0.0.2:')]);
  expect((await fetchRelaySetting(site.url)).site).toBe(site.url);
});

test.each([
  ['{"relay":"relay"}', 'wss://site.example/game/relay'],
  ['\uFEFF// Ours\r\n{ "relay": " wss://relay.example/relay ", }', 'wss://relay.example/relay'],
  ['{"relay":"https://relay.example"}', 'wss://relay.example/relay'],
])('the setting %j names %s', (text, relay) => {
  expect(readRelaySetting(text, 'https://site.example/game/index.html?room=x').relay).toBe(relay);
});

test.each([
  ['{"relay":null}', 'names no relay'],
  ['<!doctype html>', 'is not JSON'],
  ['{"relay":"relay.example"}', 'begins with wss://'],
  ['{"relay":"javascript:alert(1)"}', 'begins with wss://'],
  ['{"relay":"ws://relay.example"}', 'must be on wss://'],
])('the setting %j is refused: %s', (text, cause) => {
  expect(() => readRelaySetting(text, 'https://site.example/')).toThrow(cause);
});

test('a room’s code is long and random, and a link without one is refused', () => {
  expect(createCode()).toMatch(/^[a-z2-9]{24}$/);
  expect(createCode()).not.toBe(createCode());
  for (const link of ['http://127.0.0.1:4173/', 'room', 'file:///?room=a'])
    expect(() => parseRoomUrl(link)).toThrow('link');
});
