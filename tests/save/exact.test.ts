import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import { createPapers, noteArrival, recordRun } from '../../src/save/run/run-record';
import { MemorySaveStore } from '../../src/save/save-store';
import { generateArena } from '../../src/sim/arena/generate';
import { createCommand, setMove } from '../../src/sim/command';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { startRun, stepRun } from '../../src/sim/headless';
import { xpToLeave } from '../../src/sim/rules/earnings';
import { spawnReward } from '../../src/sim/rules/rewards';
import { beginAct } from '../../src/sim/run/act-change';
import { hashWorld } from '../../src/sim/snapshot';
import { NO_LAUNCHER } from '../../src/sim/state/tricks';
import { step } from '../../src/sim/step';
import { BotRun } from '../../tools/sim/bot-run';
import { FileSaveStore } from '../../tools/sim/file-save-store';
import { checkAgainstSave } from '../../tools/sim/setup';
import { SHIPPED } from '../support/content';
import { createMonkey } from '../support/monkey';
import { setupOf, sum } from '../support/stage';
import { reread, scratchFolder, sim } from './support';
import { IS_LONG, sample } from '../support/long';

const idsOf = (kind) => SHIPPED[kind].list.map(({ id }) => id);
const THREE_LEVELS_XP = sum([1, 2, 3].map((level) => xpToLeave(level, SHIPPED.config.progression)));
const AHEAD = createCommand();
setMove(AHEAD, 0, 1);

describe('a run that is saved and loaded plays on as if it had never stopped', () => {
  test.runIf(IS_LONG)('@long from a random tick, in a fresh process', async () => {
    const file = join(scratchFolder(), 'run.json');
    const runs = fc.record({
      seed: fc.string({ unit: 'grapheme', maxLength: 8 }),
      performer: fc.constantFrom(...idsOf('performers')),
      pool: fc.constantFrom('starting', 'full'),
      bot: fc.constantFrom('novice', 'expert'),
      savedAt: fc.integer({ min: 0, max: 1800 }),
    });
    const holds = fc.asyncProperty(fc.noBias(runs), async ({ bot, savedAt, ...setup }) => {
      const run = BotRun.start(SHIPPED, setupOf(setup), bot);
      run.playUntil(savedAt);
      await run.save(FileSaveStore.openToWrite(file));
      run.playUntil(savedAt + 400);
      const { stdout, stderr } = sim('--load', file, '--ticks', savedAt + 400, '--json');
      expect(stderr).not.toMatch(/warning|error/);
      expect(JSON.parse(stdout)).toMatchObject({ ticks: run.world.state.tick, hash: hashWorld(run.world) });
    });
    await fc.assert(holds, { seed: 7, numRuns: 2, endOnFailure: true });
  });

  test.each(['novice', 'expert'])('with the %s bot, however often it is interrupted', async (bot) => {
    const straight = BotRun.start(SHIPPED, setupOf(), bot);
    let broken = BotRun.start(SHIPPED, setupOf(), bot);
    for (const tick of [0, 433, 1290, 1500]) {
      const store = new MemorySaveStore();
      await broken.save(store);
      broken = await BotRun.load(SHIPPED, store);
      straight.playUntil(tick);
      broken.playUntil(tick);
      expect(hashWorld(broken.world), `tick ${tick}`).toBe(hashWorld(straight.world));
    }
  });

  /** Saves when the moment comes, then gives both worlds the same random commands. */
  function checkMoment({ setup = {}, cheats = [], command = {}, prepare = (_world) => {}, isMoment }) {
    const world = startRun(SHIPPED, setupOf({ isInvulnerable: true, ...setup }));
    const papers = createPapers();
    const forAll = (fields) => world.players.map(() => ({ ...createCommand(), ...fields }));
    for (const [name, amount] of cheats) stepRun(world, forAll({ cheats: [{ name, amount }] }));
    prepare(world);
    for (let steps = 0; !isMoment(world); steps++) {
      expect(steps, 'steps before the moment').toBeLessThan(3000);
      stepRun(world, forAll({ choice: 0, ...command }));
      world.events.length = 0;
    }
    noteArrival(papers, world, undefined);
    const opened = openRun(SHIPPED, reread(recordRun(world, papers, undefined, 0)));
    expect(describeLosses(opened)).toBeUndefined();
    expect(hashWorld(opened.world)).toBe(hashWorld(world));
    const monkeys = world.players.map(({ index }) => createMonkey(`after ${index}`));
    for (let steps = 0; steps < 240; steps++) {
      const next = monkeys.map((monkey) => ({ ...monkey(), ...command }));
      for (const each of [world, opened.world]) {
        stepRun(each, next);
        each.events.length = 0;
      }
    }
    expect(hashWorld(opened.world)).toBe(hashWorld(world));
  }

  test('mid-hold', () =>
    checkMoment({
      prepare: (world) => spawnReward(world, 'ticket-jackpot', { x: 1.5, y: 0, z: 0 }, 0),
      command: { interactHeld: true },
      isMoment: ({ players }) => players[0].interaction.heldTicks === 100,
    }));

  test('mid-offer, with more levels waiting', () =>
    checkMoment({ cheats: [['xp', THREE_LEVELS_XP]], isMoment: ({ state }) => state.phase === 'level-up' }));

  test('mid-surf', () =>
    checkMoment({
      cheats: [['crowd', 400]],
      prepare: ({ players }) => (players[0].build.weapons[0].cooldownSeconds = 1000),
      command: { ...AHEAD, slideHeld: true, jumpPressed: false },
      isMoment: ({ players: [{ motor, tricks }] }) => motor.isSurfing && motor.slideTicks > 10 && tricks.grip > 0,
    }));

  test('on a trapeze', () =>
    checkMoment({
      prepare({ terrain, players }) {
        const { x, y, z } = terrain.arena.launcherSpots.find(({ launcher }) => launcher === 'trapeze');
        Object.assign(players[0].motor, { x, y, z });
      },
      command: { jumpPressed: true, jumpHeld: true },
      isMoment: ({ players: [{ tricks }] }) => tricks.ride.trapeze !== NO_LAUNCHER && tricks.ride.ticks === 5,
    }));

  test('in an avalanche', () =>
    checkMoment({
      cheats: [
        ['cannon', 8],
        ['fire-hoop', 8],
        ['crowd', 600],
      ],
      isMoment: ({ members, components }) => members.Enemy.some((enemy) => components.Enemy.tumblesFor[enemy] === 0),
    }));

  test('with a tower rising under a prize, and a surge crouching', () =>
    checkMoment({
      cheats: [['crowd', 400]],
      prepare: (world) => spawnReward(world, 'hanging-chest', { x: 0, y: 0, z: 5 }, 0),
      isMoment: ({ state: { act } }) => act.surge !== null && act.towers.some(({ prize }) => prize !== NO_ENTITY),
    }));

  test('at a choice of three items', () =>
    checkMoment({
      cheats: [['tickets', 5000]],
      prepare: (world) => spawnReward(world, 'premium-chest', { x: 1.5, y: 0, z: 0 }, 0),
      command: { interactHeld: true },
      isMoment: ({ state, players }) => state.phase === 'reward' && players[0].progress.offer.length === 3,
    }));

  test.each([[['clown']], [['clown', 'acrobat', 'strongman']]])('with the partners %j, each in the fight', (partners) =>
    checkMoment({
      setup: { partners },
      cheats: [['knife-fan'], ['matchbook'], ['crowd', 200]],
      isMoment: ({ players, members, components: { Enemy, Projectile } }) =>
        players.every(({ tally }) => tally.kills > 0) &&
        members.Enemy.some((enemy) => Enemy.target[enemy] === 1) &&
        members.Projectile.some((shot) => Projectile.owner[shot] === 1),
    }),
  );

  test('while the second player chooses a card', () =>
    checkMoment({
      setup: { partners: ['clown'] },
      prepare: ({ players }) => (players[1].progress.xp = THREE_LEVELS_XP),
      isMoment: ({ players }) => players[1].progress.offer.length > 0,
    }));

  test('with one player down', () =>
    checkMoment({
      setup: { partners: ['clown'] },
      prepare: ({ players }) => (players[0].health = 0),
      isMoment: ({ state, players }) => players[0].isDown && state.tick > 120,
    }));

  test('in an Intermission', () => {
    const world = startRun(SHIPPED, setupOf());
    const papers = createPapers();
    noteArrival(papers, world, undefined);
    step(world, [{ ...createCommand(), cheats: [{ name: 'next-act' }] }]);
    expect(world.state.phase).toBe('intermission');
    const opened = openRun(SHIPPED, reread(recordRun(world, papers, undefined, 0)));
    const arena = generateArena(SHIPPED, world.state.setup.seed, 1);
    for (const each of [world, opened.world]) beginAct(each, arena);
    expect(hashWorld(opened.world)).toBe(hashWorld(world));
  });

  test.each(SHIPPED.config.run.acts.map((act, index) => [act, index]))('mid-Headliner in %s, in a crowd', (_, index) =>
    checkMoment({
      setup: { tier: 2 * index + 1 },
      cheats: [...Array(index).fill(['next-act']), ['headliner'], ['crowd', 300]],
      isMoment: ({ members, components }) =>
        members.Mark.some((mark) => SHIPPED.headliners.has(SHIPPED.bestiary.list[components.Mark.attacker[mark]].id)),
    }),
  );

  const { weaponSlots } = SHIPPED.config.progression;
  const armouries = idsOf('weapons').flatMap((_, index, ids) =>
    index % weaponSlots ? [] : [ids.slice(index, index + weaponSlots)],
  );
  test.each(sample(armouries, 3))('@long in Sold Out, with every item and a build round %s', (...weapons) =>
    checkMoment({
      setup: { mode: 'sold-out' },
      prepare: (world) => {
        world.players[0].build.weapons = [];
        const cheats = [...weapons, ...idsOf('items')].map((name) => ({ name, amount: 3 }));
        stepRun(world, [{ ...createCommand(), cheats: [...cheats, { name: 'crowd', amount: 300 }] }]);
      },
      isMoment: ({ state }) => state.tick >= 420,
    }),
  );
});

describe('npm run sim', () => {
  test.runIf(IS_LONG)(
    'writes a save that holds the setup and the bot, and refuses flags that contradict it @long',
    async () => {
      const file = join(scratchFolder(), 'run.json');
      sim(...'--seed kept --performer acrobat --bot novice --pool starting --ticks 300 --save'.split(' '), file);
      const straight = BotRun.start(
        SHIPPED,
        setupOf({ seed: 'kept', performer: 'acrobat', pool: 'starting', hasUsualBills: undefined }),
        'novice',
      );
      const loaded = await BotRun.load(SHIPPED, FileSaveStore.open(file));
      for (const run of [straight, loaded]) run.playUntil(600);
      expect(hashWorld(loaded.world)).toBe(hashWorld(straight.world));

      const typing = (flags) => () => checkAgainstSave(SHIPPED, loaded.world.state, flags, (name) => name in flags);
      expect(typing({ seed: 'kept', ticks: 600 })).not.toThrow();
      expect(typing({ seed: 'other', ticks: 600 })).toThrow('--seed differs from the save\'s, which is "kept".');
      expect(typing({ ticks: 599 })).toThrow('the save is at tick 600');
    },
  );

  test('never writes over a file that is not a save', () => {
    const folder = scratchFolder();
    const file = join(folder, 'notes.json');
    writeFileSync(file, '{"mine": true}');
    expect(() => FileSaveStore.openToWrite(file)).toThrow('not a Circussy One save');
    expect(readFileSync(file, 'utf8')).toBe('{"mine": true}');
    expect(() => FileSaveStore.openToWrite(join(folder, 'nowhere', 'run.json'))).toThrow('no such file or folder');
    expect(() => FileSaveStore.open(folder)).toThrow('This is a folder');
  });
});
