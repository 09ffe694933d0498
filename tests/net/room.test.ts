import { describe, expect, test } from 'vitest';
import { openRun } from '../../src/save/run/open-run';
import { createPapers, recordRun } from '../../src/save/run/run-record';
import { setAim, setMove } from '../../src/sim/command';
import { hashWorld } from '../../src/sim/snapshot';
import { SHIPPED } from '../support/content';
import { IS_LONG, sample } from '../support/long';
import { Network, SETUP, startRoom } from './network';

const longTest = test.runIf(IS_LONG);
const tickOf = (player) => player.world.state.tick;
const isAway = (viewer, seat) => viewer.world.players[seat].troupe.isAway;

function saveOf({ client, world }) {
  const opened = openRun(SHIPPED, recordRun(world, createPapers(), undefined, 0));
  return { key: client.key, saved: { info: client.run.info, seat: client.run.seat, ...opened } };
}

/** Steers and turns the camera in every tick, which is the most that a person can send. */
function fidget({ state }, command) {
  setMove(command, Math.sin(state.tick / 3), Math.cos(state.tick / 3));
  setAim(command, state.tick / 2);
  command.jumpHeld = command.jumpPressed = state.tick % 7 === 0;
}

describe('a room', () => {
  test('starts when the first bot’s number are seated, on its terms, with everybody’s own Performer', async () => {
    const network = new Network();
    const host = network.addBot({ seats: 3 });
    await network.pass(0.2);
    network.addBot({ seats: 2, performer: 'clown', setup: { ...SETUP, seed: 'ignored' } });
    await network.pass(2);
    expect(host.world).toBeUndefined();
    network.addBot({ performer: 'nobody' });
    expect((await network.nextHashes()).size).toBe(1);
    expect(host.world.state.setup).toMatchObject({
      seed: 'troupe',
      performer: 'juggler',
      partners: ['clown', 'juggler'],
    });
  });

  test('keeps one hash over a bad line, where hardly anybody waits @long', async () => {
    const { network, players } = await startRoom(4, { decide: fidget }, new Network(75, 30));
    expect(players.map((_, seat) => isAway(players[0], seat))).toEqual([false, false, false, false]);
    for (const { seat } of players) Object.assign(seat.counts, { ticks: 0, waits: 0 });
    await network.pass(IS_LONG ? 120 : 6);
    expect((await network.nextHashes()).size).toBe(1);
    for (const { seat, desyncs, client } of players) {
      expect(seat.counts.waits / seat.counts.ticks).toBeLessThan(0.01);
      expect(desyncs).toEqual([]);
      // The price of that, in ticks between a key and its confirmation.
      expect(client.run.lockstep.unconfirmed.length).toBeLessThan(26);
    }
  });

  test('plays each command in the very step that it was made for', async () => {
    const { network, players } = await startRoom(2, { decide: fidget }, new Network(75, 15));
    await network.pass(3);
    const { lockstep } = players[1].client.run;
    let late = 0;
    for (let tick = 0; tick < 300; tick++) {
      const [made, confirmed] = [lockstep.unconfirmed[0], lockstep.backlog[0]?.[1]];
      if (confirmed && made.aim !== confirmed.aim) late++;
      await network.pass(1 / 60);
    }
    expect(late).toBeLessThan(6);
  });

  longTest('costs each player under 5 kB a second, in a crowd @long', async () => {
    const crowd = 10_000;
    const network = new Network(75, 30);
    const decide = (run, command) => {
      fidget(run, command);
      if (run.player.index === 0 && run.state.cheats.heldCrowd !== crowd)
        command.cheats = [{ name: 'crowd', amount: crowd }];
    };
    const { players } = await startRoom(4, { decide }, network);
    await network.until(() => players[3].world.members.Enemy.length >= crowd * 0.98);
    const before = players.map(({ bytesSent, bytesReceived }) => bytesSent + bytesReceived);
    await network.pass(4);
    const rates = players.map(({ bytesSent, bytesReceived }, seat) => (bytesSent + bytesReceived - before[seat]) / 4);
    console.log(`Bytes a second at ${crowd} enemies: ${rates.join(', ')}`);
    expect(Math.min(...rates)).toBeGreaterThan(1500);
    expect(Math.max(...rates)).toBeLessThan(4000);
    network.remove(players[3]);
    network.addBot({ key: players[3].client.key });
    expect((await network.nextHashes()).size).toBe(1);
    console.log(`Bytes to rejoin: ${network.players[3].bytesReceived}`);
  });

  longTest('takes everybody into the next Act, and back to the lobby at the end @long', async () => {
    const cheats = [];
    const decide = ({ player }, command) => (command.cheats = player.index === 0 ? cheats.splice(0, 1) : []);
    const { network, players } = await startRoom(2, { decide });
    for (const act of [1, 2]) {
      cheats.push({ name: 'next-act' });
      await network.until(() => players.every(({ world }) => world.state.act.index === act));
      expect((await network.nextHashes()).size).toBe(1);
    }
    cheats.push({ name: 'next-act' });
    await network.until(() => players.every(({ seat, client }) => seat.isDone && client.room.run === null));
    expect(players[1].world.state.phase).toBe('victory');
    expect(hashWorld(players[1].world)).toBe(hashWorld(players[0].world));
  });
});

describe('play goes on, and nothing is lost, through', () => {
  longTest('two joins at once in mid-run @long', async () => {
    const { network, players } = await startRoom(2);
    await network.pass(3);
    const { waits } = players[0].seat.counts;
    network.addBot({ performer: 'clown' });
    network.addBot({ performer: 'strongman' });
    expect((await network.nextHashes()).size).toBe(1);
    expect(players[0].world.state.setup.partners).toEqual(['juggler', 'clown', 'strongman']);
    expect(players[0].seat.counts.waits).toBe(waits);
    const fifth = network.addBot();
    await network.until(() => fifth.client.refusal === 'room-full');
  });

  test('a reload, back into the same seat and build', async () => {
    const { network, players } = await startRoom(2, { bot: 'expert' });
    const [host, guest] = players;
    await network.until(() => guest.world.players[1].progress.level > 1);
    network.remove(guest);
    await network.pass(1);
    expect(isAway(host, 1)).toBe(true);
    const { build } = structuredClone(host.world.players[1]);
    const reloaded = network.addBot({ key: guest.client.key, performer: 'clown', bot: 'idle' });
    await network.until(() => reloaded.world);
    expect(reloaded.world.players[1]).toMatchObject({ performer: 'juggler', build });
    expect((await network.nextHashes()).size).toBe(1);
    await network.until(() => !isAway(host, 1));
    expect(host.world.players).toHaveLength(2);
  });

  test('the host leaving', async () => {
    const { network, players } = await startRoom(3);
    network.remove(players[0]);
    expect((await network.nextHashes()).size).toBe(1);
    expect(players.slice(1).map(({ client }) => client.isHost)).toEqual([true, false]);
    network.addBot({ key: players[0].client.key });
    expect((await network.nextHashes()).size).toBe(1);
  });

  test.each(sample(['isFrozen', 'isStalled'], 2))('a 10 s stall (%s), which stops nobody else @long', async (stall) => {
    const { network, players } = await startRoom(2);
    const [host, guest] = players;
    await network.pass(1);
    const { world } = guest;
    const [before, { waits }] = [tickOf(host), host.seat.counts];
    guest[stall] = true;
    await network.pass(10);
    expect(tickOf(host) - before).toBeGreaterThan(595);
    expect([host.seat.counts.waits, isAway(host, 1)]).toEqual([waits, true]);
    guest[stall] = false;
    await network.until(() => !isAway(host, 1), 4);
    expect((await network.nextHashes()).size).toBe(1);
    expect(guest.world).toBe(world);
  });

  longTest('a cut line @long', async () => {
    const { network, players } = await startRoom(2);
    network.cut(players[1]);
    expect((await network.nextHashes()).size).toBe(1);
  });

  test.each(
    sample(
      [
        ['a guest', 2, 1],
        ['the host, who is outvoted', 3, 0],
      ],
      2,
    ),
  )('a planted desync in %s, which is mended and reported @long', async (_, seats, wrong) => {
    const { network, players } = await startRoom(seats);
    players[wrong].world.players[0].progress.tickets += 1000;
    await network.until(() => players[wrong].desyncs.length > 0, 4);
    expect((await network.nextHashes()).size).toBe(1);
    expect(players.map(({ desyncs }) => desyncs.length)).toEqual(players.map((_, seat) => Number(seat === wrong)));
    expect(players[wrong].desyncs[0]).toMatchObject({ seat: wrong, step: 120, differingParts: ['players'] });
    expect(players[wrong].world.players[0].progress.tickets).toBeLessThan(1000);
  });

  longTest('a snapshot that fails its checks: another player is asked @long', async () => {
    const { network, players } = await startRoom(2);
    const sound = recordRun(players[0].world, createPapers(), undefined, 0).snapshot;
    players[0].client.run.papers.checkpoint = { ...sound, entities: { ...sound.entities, highestId: -1 }, bot: null };
    const joiner = network.addBot();
    expect((await network.nextHashes()).size).toBe(1);
    expect(network.relay.rooms.get('room').transfers.countRecent(joiner.client.id)).toBe(2);
    expect(joiner.client.run.papers.checkpoint).toBeNull();
  });

  test('the relay restarting, from the furthest copy', async () => {
    const { network, players } = await startRoom(3, {}, new Network(40, 30));
    // The first to come back has the oldest copy.
    players[0].isStalled = true;
    await network.pass(2);
    network.stopRelay();
    players[0].isStalled = false;
    await network.pass(3);
    const furthest = Math.max(...players.map(tickOf));
    expect(furthest - tickOf(players[0])).toBeGreaterThan(100);
    network.startRelay();
    await network.until(() => players.every(({ client }) => client.isActing), 6);
    expect(Math.min(...players.map(tickOf))).toBeGreaterThanOrEqual(furthest);
    expect((await network.nextHashes()).size).toBe(1);
    expect(players.flatMap(({ desyncs }) => desyncs)).toEqual([]);
  });

  longTest('everybody leaving, and continuing from their saves, of which the latest counts @long', async () => {
    const { network, players } = await startRoom(2);
    const early = saveOf(players[0]);
    await network.pass(3);
    const late = saveOf(players[1]);
    const lateTick = tickOf(players[1]);
    for (const player of players) network.remove(player);
    await network.pass(1);
    expect(network.relay.rooms.size).toBe(0);
    const first = network.addBot(early);
    await network.pass(1);
    network.addBot(late);
    await network.until(() => first.world !== early.saved.world, 3);
    expect(tickOf(first)).toBeGreaterThanOrEqual(lateTick);
    expect((await network.nextHashes()).size).toBe(1);
  });
});

describe('seats', () => {
  longTest('a second tab takes the seat only if it says so @long', async () => {
    const { network, players } = await startRoom(2);
    const { key } = players[1].client;
    const polite = network.addBot({ key, mayReplace: false });
    await network.nextHashes();
    expect(polite.client.run.seat).toBe(2);
    const other = network.addBot({ key });
    await network.until(() => other.client.isActing);
    expect([other.client.run.seat, players[1].client.refusal]).toEqual([1, 'replaced']);
  });

  longTest('a removed player cannot come back with their key @long', async () => {
    const { network, players } = await startRoom(2);
    players[0].client.kick(players[1].client.id);
    const again = network.addBot({ key: players[1].client.key });
    await network.pass(1);
    expect([players[1].client.refusal, again.client.refusal]).toEqual(['kicked', 'kicked']);
  });

  longTest('a guest’s saved run does not take over a lobby @long', async () => {
    const { players } = await startRoom(2);
    const network = new Network();
    const host = network.addBot({ seats: 3 });
    await network.pass(0.5);
    const guest = network.addBot(saveOf(players[1]));
    await network.pass(1);
    expect([host.client.room.run, guest.client.run]).toEqual([null, undefined]);
  });

  test('a different build is seen before the run, and is not seated', async () => {
    const { network, players } = await startRoom(2);
    const other = network.addRaw({ hello: { build: { rules: 'old', content: 'old' } } });
    other.send({ type: 'profile', profile: other.profile, isReady: true });
    await network.pass(1);
    expect(other.heard.at(-1).room.terms.build).toEqual(players[0].client.room.terms.build);
    expect(players[0].world.players).toHaveLength(2);
  });

  test.each([
    ['name what the game lacks', { bills: [{}, { venue: 'nowhere' }] }],
    ['no link could ask for', { bills: Array.from({ length: 10 }, () => ({})) }],
  ])('terms that %s are refused, not played', async (_, terms) => {
    const network = new Network();
    network.addBot({ setup: { ...SETUP, ...terms } });
    const guest = network.addBot();
    await network.until(() => guest.client.refusal, 5);
    expect([guest.client.refusal, guest.client.run]).toEqual(['terms', undefined]);
  });
});
