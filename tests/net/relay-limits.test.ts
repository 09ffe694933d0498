import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { TurnClock } from '../../bin/relay/turn-clock.js';
import { CLOSE_CODES, InputFlag, LIMITS, packInput, packPiece, unpackTurn } from '../../bin/relay/wire.js';
import { createTerms } from '../../src/net/terms';
import { readTurn, writeInput } from '../../src/net/turn-codec';
import { createCommand } from '../../src/sim/command';
import { SHIPPED } from '../support/content';
import { Network, SETUP, startRoom } from './network';

const idle = writeInput([createCommand(), createCommand()]);
const cheating = writeInput([{ ...createCommand(), cheats: [{ name: 'tickets' }] }, createCommand()]);
const own = { seat: 1, turn: 0 };
const times = (count, message) => Array.from({ length: count }, () => message);

const OFFENCES = {
  'text that is not JSON': ['malformed', '{"type":'],
  'an unknown message': ['malformed', { type: 'constructor' }],
  'a field of the wrong kind': ['malformed', { type: 'status', status: 7 }],
  'a field too many': ['malformed', { type: 'over', more: 1 }],
  'a name that is too long': [
    'malformed',
    { type: 'profile', profile: { name: 'x'.repeat(21), performer: '' }, isReady: true },
  ],
  'deep nesting': ['malformed', '['.repeat(9000) + ']'.repeat(9000)],
  'an unknown packet': ['malformed', Uint8Array.of(9, 9, 9)],
  'an empty packet': ['malformed', new Uint8Array()],
  'a short piece': ['malformed', packPiece({ transfer: 1, isLast: false, bytes: Uint8Array.of(1) })],
  'an oversized message': ['oversized', ' '.repeat(LIMITS.messageBytes + 1)],
  'a flood of inputs': ['flooding', ...times(LIMITS.messageBurst + 1, packInput({ ...idle, ...own }))],
  'a flood of text': ['flooding', ...times(121, { type: 'status', status: 'away' })],
  'a command for another’s seat': ['forbidden', packInput({ ...idle, seat: 0, turn: 0 })],
  'a cheat': ['forbidden', packInput({ ...cheating, ...own })],
  'a kick': ['forbidden', { type: 'kick', id: 'anybody' }],
  terms: ['forbidden', { type: 'terms', terms: createTerms(SHIPPED, SETUP) }],
  'a start': ['forbidden', { type: 'start', runId: 'mine' }],
  'a cheat that it hides from the relay': ['kicked', packInput({ ...cheating, flags: 0, ...own })],
  'commands that cannot be read': ['kicked', packInput({ flags: 0, commands: Uint8Array.of(255, 255), ...own })],
};

test.each(Object.entries(OFFENCES))(
  'a guest who sends %s is dropped, and the room plays on',
  async (_, [reason, ...messages]) => {
    const network = new Network();
    const host = network.addBot({ bot: 'idle' });
    await network.pass(0.1);
    const guest = network.addRaw();
    guest.send({ type: 'profile', profile: guest.profile, isReady: true });
    await network.until(() => guest.heard.some(({ type }) => type === 'begin'));
    guest.send({ type: 'status', status: 'here' });
    await network.until(() => host.world?.state.tick > 5);
    expect(guest.closedWith).toBeUndefined();
    const before = host.world.state.tick;
    for (const message of messages) guest.send(message);
    await network.pass(0.5);
    expect(guest.closedWith).toBe(CLOSE_CODES[reason]);
    expect(host.world.state.tick - before).toBeGreaterThan(25);
    expect([host.client.refusal, host.world.state.cheats.wereUsed]).toEqual([undefined, false]);
  },
);

test('seeded messages of any shape cost only their sender', async () => {
  const complaint = vi.spyOn(console, 'error');
  const { network, players } = await startRoom(2, { bot: 'idle' });
  const small = fc.nat(3);
  const message = fc.oneof(
    fc.uint8Array({ maxLength: 12, max: 3 }),
    fc.jsonValue().map((value) => JSON.stringify(value)),
    fc.record({ type: fc.constant('hash'), step: fc.constantFrom(120, 240, 360), parts: fc.array(small) }),
    fc.record({ type: fc.constant('got'), transfer: small }),
    fc.record({ type: fc.constant('fetch'), cargo: fc.constantFrom('run', 'packs') }),
    fc.record({ type: fc.constant('status'), status: fc.constantFrom('here', 'away', 'loading') }),
    fc.constant({ type: 'over' }),
  );
  for (const messages of fc.sample(fc.array(message, { maxLength: 6 }), { seed: 20, numRuns: 60 })) {
    const guest = network.addRaw({ hello: { key: 'the same seat each time' } });
    guest.send({ type: 'profile', profile: guest.profile, isReady: true });
    for (const each of messages) guest.send(each);
    await network.pass(0.1);
  }
  expect((await network.nextHashes()).size).toBe(1);
  expect(players.flatMap(({ desyncs }) => desyncs)).toEqual([]);
  const { transfers, run } = network.relay.rooms.get('room');
  expect(transfers.countRecent(run.info.seats[2].id)).toBeLessThanOrEqual(LIMITS.transfersPerMinute);
  expect(complaint).not.toHaveBeenCalled();
  complaint.mockRestore();
});

test('a guest who stays silent or goes on loading holds the start for ten seconds, and then never again', async () => {
  const network = new Network();
  const host = network.addBot({ bot: 'idle' });
  await network.pass(0.1);
  const guest = network.addRaw();
  guest.send({ type: 'profile', profile: guest.profile, isReady: true });
  await network.until(() => host.world?.state.tick > 0, 11.5);
  guest.send({ type: 'status', status: 'loading' });
  await network.pass(1);
  expect(host.world.state.tick).toBeGreaterThan(55);
});

test('the relay limits rooms, connections from one address, and the wait for a hello', async () => {
  const network = new Network();
  const inRooms = Array.from({ length: LIMITS.rooms + 1 }, (_, room) => network.addRaw({ code: `room-${room}` }));
  const crowd = Array.from({ length: LIMITS.connectionsPerAddress + 1 }, () =>
    network.addRaw({ hello: null, address: 'elsewhere' }),
  );
  const [badCode, old] = [network.addRaw({ code: '../x' }), network.addRaw({ hello: { version: 0 }, code: 'room-0' })];
  await network.pass(0.2);
  const closed = (clients) => clients.flatMap(({ closedWith }) => closedWith ?? []);
  expect(closed([...inRooms, ...crowd])).toEqual(times(2, CLOSE_CODES['relay-full']));
  expect(closed([badCode, old])).toEqual([CLOSE_CODES.malformed, CLOSE_CODES.version]);
  await network.pass(LIMITS.helloSeconds);
  expect(closed(crowd.slice(0, -1))).toEqual(times(LIMITS.connectionsPerAddress, CLOSE_CODES.stalled));
  network.cut();
  expect([network.relay.rooms.size, network.relay.connectionCounts.size]).toEqual([0, 0]);
});

test('late inputs lose no press, a silent seat repeats what it held, and then it is away', () => {
  const clock = new TurnClock();
  clock.turn = 10;
  const send = (turn, changes) =>
    clock.add({ seat: 0, turn, ...writeInput(times(2, { ...createCommand(), ...changes })) });
  send(1, { moveX: 1 });
  send(2, { moveX: 2, jumpPressed: true });
  send(3, { moveX: 3 });
  send(4, { moveX: 4, choice: 1 });
  const played = Array.from(
    { length: 18 },
    (_, turn) => readTurn(unpackTurn(clock.takeTurn(turn * 34, 1)), []).steps[0][0],
  );
  expect(played.slice(0, 3)).toMatchObject([
    { moveX: 2, jumpPressed: true },
    { moveX: 4, choice: 1 },
    { moveX: 4, choice: -1, isAway: false },
  ]);
  expect(played.slice(-2)).toMatchObject([{ isAway: false }, { moveX: 0, isAway: true }]);
});

test('a repeated input never repeats its cheat', () => {
  const { steps } = readTurn([{ ...cheating, flags: cheating.flags | InputFlag.repeat }], []);
  expect(steps.flatMap(([{ cheats }]) => cheats)).toEqual([]);
});
