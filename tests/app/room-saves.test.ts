// What a player keeps of a room: their own record of its run, and the host's packs.
import { describe, expect, test } from 'vitest';
import { HostPacks } from '../../src/app/packs/host-packs';
import { findPapers } from '../../src/app/room/room-saves';
import { storeFinishedRun } from '../../src/app/saving/credit-run';
import { PackStore } from '../../src/save/pack-store';
import { MemorySaveStore } from '../../src/save/save-store';
import { openTab, packOf, smallFight } from '../save/support';

const roomOf = (code, packs = [], more = {}) => ({
  code,
  key: 'key',
  seat: 0,
  packs: 'host',
  run: { id: 'run', terms: { build: { rules: '', content: '' }, packs, startsAt: null, setup: {} }, seats: [] },
  ...more,
});

describe('a room’s run', () => {
  const room = roomOf('a');
  const fight = smallFight({ isInvulnerable: false, ticks: 70 });
  const held = { papers: { checkpoint: null, isRetried: false }, lockstep: { world: fight.world } };
  const join = (repository, keptName) => findPapers({ autosaver: {}, repository }, held, room, keptName);

  test('replaces the player’s record of it, unless it goes on without something that the record has', async () => {
    const { repository } = await openTab();
    const record = fight.record();
    repository.writeRun('run/a', { ...record, papers: { ...record.papers, room } });
    expect((await join(repository)).formerName).toBe('run/a');
    expect((await join(repository, 'run/a')).formerName).toBeUndefined();
  });

  test('counts once if it is finished, and then joined and finished again', async () => {
    const { repository, shown } = await openTab();
    const run = { world: fight.world, player: fight.world.players[0], source: {} };
    for (let times = 0; times < 2; times++) {
      storeFinishedRun(repository, run, (await join(repository)).papers, 'run/a', () => undefined);
      await repository.whenIdle();
    }
    expect(shown().progress.totals).toMatchObject({ appearances: 1, seconds: 1 });
  });
});

test('a host’s packs outlast the next host’s for as long as a saved run needs them', async () => {
  const store = new MemorySaveStore();
  const hostPacks = new HostPacks(store);
  const packFor = (health) => ({
    name: 'Mine',
    text: packOf('Mine', { changed: { 'enemies/spectator.json': { health } } }),
  });
  const [first, second] = [roomOf('a', ['Mine']), roomOf('b', ['Mine'])];
  const take = (code, health, savedRooms) => hostPacks.take(code, [packFor(health)], async () => [], savedRooms);
  const listOn = async () => {
    const packStore = new PackStore(store);
    await packStore.load();
    return packStore.packs;
  };
  await take('a', 1, []);
  await take('b', 2, [first]);
  expect(await listOn()).toMatchObject([packFor(2)]);
  await hostPacks.switchTo(await hostPacks.find(first));
  expect(await listOn()).toMatchObject([{ ...packFor(1), isOn: true }]);
  await take('c', 3, [second]);
  expect([await hostPacks.find(first), await hostPacks.find(second)]).toMatchObject([[], [packFor(2)]]);
});
