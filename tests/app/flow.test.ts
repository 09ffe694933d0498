import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { botSource } from '../../src/app/flow/command-source';
import { Run } from '../../src/app/flow/run';
import { createBot } from '../../src/bots/create-bot';
import { createCommand } from '../../src/sim/command';
import { createWorld } from '../../src/sim/create-world';
import { startRun, stepRun } from '../../src/sim/headless';
import { viewRun } from '../../src/sim/read';
import { hashWorld } from '../../src/sim/snapshot';
import { content, createRig, playingRig, SETUP } from './rig';

async function titleRig() {
  const rig = createRig();
  rig.actions.open(undefined);
  await rig.flow.whenLoaded();
  return rig;
}

describe('the screens', () => {
  it('lead from the title through a run and back', async () => {
    const { actions, flow, frame, screens } = await titleRig();
    actions.openSelect();
    actions.startRun('acrobat', '1');
    await flow.whenLoaded();
    expect(flow.run?.world.state.setup.performer).toBe('acrobat');
    actions.cheat('xp');
    frame(5 / 60);
    expect(flow.run?.world.state.tick).toBe(1);
    actions.choose(0);
    flow.pause();
    actions.quit();
    await flow.whenLoaded();
    expect(screens.join(' ')).toBe('loading title select loading playing level-up playing paused loading title');
  });

  it('start one run for two clicks, and ignore the buttons of other screens', async () => {
    const { actions, flow, loaded } = await titleRig();
    actions.startRun('acrobat', '1');
    actions.startRun('juggler', '2');
    actions.quit();
    actions.openSelect();
    actions.choose(0);
    actions.restart('new-seed');
    await flow.whenLoaded();
    expect(flow.screen).toBe('playing');
    expect(loaded.slice(1).map(({ state }) => state.setup.performer)).toEqual(['acrobat']);
  });

  it('keep a pause that was asked for during loading', async () => {
    const { actions, flow } = await titleRig();
    actions.startRun('juggler', '1');
    flow.pause();
    expect(flow.screen).toBe('loading');
    await flow.whenLoaded();
    expect(flow.screen).toBe('paused');
  });

  it('show the collapse before the defeat screen, and cannot be paused in it', async () => {
    const { actions, flow, frame } = await playingRig();
    actions.cheat('damage', 1000);
    frame(1 / 60);
    flow.pause();
    frame(content.config.flow.defeatBeatSeconds - 0.1);
    expect(flow.screen).toBe('playing');
    frame(0.2);
    expect(flow.screen).toBe('defeat');
  });

  it('restart the very same run on the same seed, and another on a new one', async () => {
    const { actions, flow, frame, world } = await playingRig();
    const hash = hashWorld(world);
    frame(5 / 60);
    for (const [kind, isSame] of [
      ['same-seed', true],
      ['new-seed', false],
    ] as const) {
      flow.pause();
      actions.restart(kind);
      await flow.whenLoaded();
      expect(flow.screen).toBe('playing');
      expect(hashWorld(flow.run!.world) === hash).toBe(isSame);
    }
  });

  it('pause over the cards, which wait as they were', async () => {
    const { actions, flow, frame, world } = await playingRig();
    actions.cheat('xp');
    frame(1 / 60);
    const hash = hashWorld(world);
    actions.pause();
    actions.choose(0);
    expect(flow.screen).toBe('paused');
    actions.resume();
    expect([flow.screen, hashWorld(world)]).toEqual(['level-up', hash]);
  });

  it('halt play under the map, which a pause closes', async () => {
    const { flow, frame, world } = await playingRig();
    flow.toggleMap();
    frame(1);
    expect(world.state.tick).toBe(0);
    flow.pause();
    flow.resume();
    frame(1 / 60);
    expect(world.state.tick).toBe(1);
  });

  it('report a load that fails', async () => {
    const { actions, flow, loader, failures } = createRig();
    loader.load = () => Promise.reject(new Error('no tent'));
    actions.open(undefined);
    await expect(flow.whenLoaded()).rejects.toThrow('no tent');
    expect(failures).toHaveLength(1);
  });

  it('let ticks pass on the playing screen and on no other, whatever is asked in whatever order', async () => {
    const { actions, flow, frame, failures } = await titleRig();
    const requests = [
      () => actions.openSelect(),
      () => actions.startRun('juggler', '1'),
      () => actions.restart('same-seed'),
      () => actions.quit(),
      () => actions.resume(),
      () => actions.choose(0),
      () => actions.cheat('xp'),
      () => actions.cheat('next-act'),
      () => actions.cheat('damage', 200),
      () => flow.updateOutro(5, false),
      () => flow.pause(),
      () => flow.setHidden('hidden', true),
      () => flow.setHidden('hidden', false),
      () => flow.setHidden('hidden', false),
      () => flow.updateOutro(5, false),
      () => flow.whenLoaded(),
      () => flow.whenLoaded(),
    ];
    const seen = new Set<string>();
    for (const index of fc.sample(fc.noBias(fc.nat(requests.length - 1)), { seed: 3, numRuns: 1000 })) {
      const pending = requests[index]();
      if (pending instanceof Promise) await pending;
      const { screen, run } = flow;
      seen.add(screen);
      if (!run) continue;
      const { tick } = run.world.state;
      const shouldTick = screen === 'playing' && !run.isOver;
      frame(1 / 60);
      expect(run.world.state.tick - tick, screen).toBe(shouldTick ? 1 : 0);
    }
    expect(failures).toEqual([]);
    expect([...seen]).toEqual(expect.arrayContaining(['title', 'loading', 'paused', 'level-up', 'defeat']));
  });
});

it('each player is stepped by their own source, and in a troupe no choice stops play', async () => {
  const { advance, flow } = createRig();
  const world = createWorld(content, { ...SETUP, partners: ['clown'] });
  const runner = (moveZ, makesOwnChoices) => ({
    makesOwnChoices,
    decide: ({ player }, command) =>
      Object.assign(command, { moveZ, choice: makesOwnChoices ? 0 : -1, offer: player.troupe.offerNumber }),
  });
  flow.setScene(new Run(world, runner(127, false), runner(-127, true)));
  await advance(1);
  const [local, partner] = world.players;
  partner.progress.xp = content.config.progression.firstLevelXp;
  await advance(30);
  expect([Math.sign(local.motor.z), Math.sign(partner.motor.z)]).toEqual([1, -1]);
  expect([flow.screen, partner.progress.level]).toEqual(['playing', 2]);
  flow.run.cheat({ name: 'xp' });
  await advance(30);
  expect([flow.screen, local.progress.offer.length, partner.progress.offer.length]).toEqual(['playing', 3, 0]);
});

describe('advance', () => {
  it('stops at a screen that waits for a person', async () => {
    const { advance, actions, flow, world } = await playingRig();
    actions.cheat('xp');
    await advance(100);
    await advance(100);
    expect([flow.screen, world.state.tick]).toEqual(['level-up', 1]);
  });

  it('waits for loading, passes Intermissions, and takes its turn after another', async () => {
    const { advance, actions, flow } = createRig();
    actions.open('juggler');
    actions.cheat('next-act');
    await Promise.all([advance(10), advance(20)]);
    expect(flow.run?.world.state).toMatchObject({ tick: 30, act: { index: 1 }, phase: 'playing' });
  });

  it('ends on the end screen', async () => {
    const { advance, actions, flow } = await playingRig();
    actions.cheat('damage', 1000);
    await advance(1);
    expect(flow.screen).toBe('defeat');
  });

  it('with a bot, in any steps and mixed with frames, plays the run of a headless loop', async () => {
    const expected = startRun(content, SETUP);
    const [bot, command] = [createBot('novice', SETUP.seed), createCommand()];
    while (expected.state.tick < 3000) {
      bot.decide(viewRun(expected), command);
      stepRun(expected, [command]);
    }
    const { advance, frame, world } = await playingRig(botSource('novice', SETUP.seed));
    await advance(777);
    while (world.state.tick < 2500) frame(1 / 144);
    await advance(3000 - world.state.tick);
    expect(world.players[0].progress.level).toBeGreaterThan(1);
    expect(hashWorld(world)).toBe(hashWorld(expected));
  });
});

it('the crowd behind the title gathers, keeps moving and keeps clear of the Performer', async () => {
  const { flow, frame } = await titleRig();
  const { spectators, innerRadius } = content.config.flow.title;
  const { members, components, players } = flow.scene!.world;
  const { x, z } = components.Body;
  for (let i = 0; i < 240; i++) frame(5 / 60);
  const before = members.Enemy.map((enemy) => [x[enemy], z[enemy]]);
  for (let i = 0; i < 60; i++) frame(5 / 60);
  const moved = members.Enemy.filter((enemy, i) => Math.hypot(x[enemy] - before[i][0], z[enemy] - before[i][1]) > 1);
  expect(members.Enemy).toHaveLength(spectators);
  expect(moved.length).toBeGreaterThan(spectators / 2);
  expect(Math.min(...members.Enemy.map((enemy) => Math.hypot(x[enemy], z[enemy])))).toBeGreaterThan(innerRadius - 2);
  expect(players[0].tally.kills).toBe(0);
});
