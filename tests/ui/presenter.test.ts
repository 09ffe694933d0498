import { describe, expect, test } from 'vitest';
import { cellAt } from '../../src/sim/arena/arena';
import { createCommand } from '../../src/sim/command';
import { stepRun } from '../../src/sim/headless';
import { viewRun } from '../../src/sim/read';
import { priceOf } from '../../src/sim/rewards/payout';
import { gainTickets, gainXp } from '../../src/sim/rules/earnings';
import { spawnReward } from '../../src/sim/rules/rewards';
import { formatClock, formatCount } from '../../src/ui/format';
import { flashNotice, setNotice, showCaption } from '../../src/ui/notices';
import { dummy, QUIET, stage, teleport } from '../support/stage';
import { watch } from './rig';

const { bannerSeconds } = QUIET.config.announcer;

describe('the cost of a frame', () => {
  test('a frame in which nothing changed writes nothing to the store', () => {
    const rig = watch();
    rig.wait(bannerSeconds + 1);
    let writes = 0;
    rig.store.subscribe(() => writes++);
    rig.wait(2);
    expect(writes).toBe(0);
  });

  test('a busy frame writes once, and leaves alone what did not change', () => {
    const rig = watch(stage({ weapons: ['cannon'] }));
    const { loadout, map } = rig.shown;
    let writes = 0;
    rig.store.subscribe(() => writes++);
    rig.play(undefined, { cheats: [{ name: 'damage' }, { name: 'tickets' }, { name: 'headliner' }] });
    expect(writes).toBe(1);
    expect(rig.shown.loadout).toBe(loadout);
    expect(rig.shown.map).toBe(map);
  });
});

describe('vitals and counters', () => {
  test('a sliver of health reads 1, not 0', () => {
    const rig = watch();
    rig.cheat('damage', rig.world.players[0].health - 0.01);
    expect(rig.shown.vitals).toEqual({ health: 1, maxHealth: rig.world.players[0].stats.maxHealth });
  });

  test('the glow grows with the loss, stops at full strength, and goes', () => {
    const strengths = [2, 20, 60].map((loss) => {
      const rig = watch();
      rig.cheat('damage', loss);
      const strength = rig.shown.hurt;
      rig.play(1);
      expect(rig.shown.hurt).toBe(0);
      return strength;
    });
    expect(strengths[0]).toBeLessThan(strengths[1]);
    expect(strengths[1]).toBeLessThan(1);
    expect(strengths[2]).toBe(1);
  });

  test('gains add up while they keep coming, then start again', () => {
    const rig = watch();
    for (const amount of [3, 4, 5]) {
      gainXp(rig.world, rig.world.players[0], amount);
      rig.play(1);
    }
    expect(rig.shown.xpGain).toBe(12);
    expect(rig.shown.experience.share).toBeCloseTo(12 / QUIET.config.progression.firstLevelXp);
    rig.play(1);
    expect(rig.shown.xpGain).toBe(0);
  });

  test('gains that never stop do not add up for ever', () => {
    const rig = watch();
    for (let second = 0; second < 30; second++) {
      gainXp(rig.world, rig.world.players[0], 1);
      rig.play(1);
    }
    expect(rig.shown.xpGain).toBeGreaterThan(0);
    expect(rig.shown.xpGain).toBeLessThan(10);
  });

  test('an Ovation is announced, but not over the clock of a fight', () => {
    const titles = [[], ['headliner']].map((cheats) => {
      const rig = watch(stage({ isInvulnerable: true }));
      for (const name of cheats) rig.cheat(name);
      rig.play(QUIET.config.announcer.bannerSeconds * 2);
      rig.cheat('applause', 1000);
      rig.play(0.5);
      return rig.shown.banner?.title;
    });
    expect(titles).toEqual([QUIET.config.announcer.ovation.title, undefined]);
  });

  test("another player's hurts, gains and cards are not shown as the local player's", () => {
    const rig = watch(stage({ partners: ['clown'] }));
    const cheats = [{ name: 'damage', amount: 20 }];
    gainXp(rig.world, rig.world.players[1], 7);
    rig.world.players[1].progress.xp = QUIET.config.progression.firstLevelXp;
    gainTickets(rig.world, rig.world.players[1], 7);
    const { vitals } = rig.shown;
    stepRun(rig.world, [createCommand(), { ...createCommand(), cheats }]);
    const types = rig.world.events.map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining(['player-hurt', 'xp-gained', 'tickets-gained', 'level-up']));
    rig.wait();
    expect(rig.shown).toMatchObject({ vitals, hurt: 0, tickets: 0, xpGain: 0, ticketGain: 0, offer: null, tray: null });
  });

  test('counts and clocks stay short', () => {
    expect([0, 1234, 99_999, 123_456, 12_345_678].map(formatCount)).toEqual(['0', '1,234', '99,999', '123K', '12.3M']);
    expect([0, 59.9, 60, 3725].map(formatClock)).toEqual(['0:00', '0:59', '1:00', '62:05']);
  });
});

describe('the Act', () => {
  const now = ({ shown: { act } }) => `${act.goal} ${act.clock}`;

  test('a Headliner that outlives the deadline', () => {
    const rig = watch(stage({ isInvulnerable: true }));
    expect(now(rig)).toBe('Headliner in 7:00');
    rig.cheat('headliner');
    expect(now(rig)).toBe('Encore in 1:30');
    expect(rig.shown.headliner).toMatchObject({ name: rig.shown.banner!.title, healthShare: 1 });
    rig.cheat('encore');
    expect(now(rig)).toBe('Defeat the Headliner Encore!');
    expect(rig.shown.doorPointer).toBeNull();
    rig.cheat('defeat-headliner');
    expect(now(rig)).toBe('Reach the Stage Door Encore!');
    expect(rig.shown).toMatchObject({ headliner: null, headlinerPointer: null, banner: { title: 'Stage Door' } });
    expect(rig.shown.doorPointer).not.toBeNull();
  });

  test("a Headliner's next phase is announced, and named under its bar", () => {
    const rig = watch(stage({ isInvulnerable: true }));
    const [first, second] = QUIET.headliners.get(QUIET.acts.get('opening-act').headliner).brain.phases;
    rig.cheat('headliner');
    expect(rig.shown.headliner).toMatchObject({
      phaseTitle: first.opening.title,
      phaseShares: [second.fromHealthShare],
    });
    rig.play(1);
    rig.world.components.Enemy.health[rig.world.state.act.headlinerEntity] *= second.fromHealthShare * 0.9;
    rig.play(first.opening.seconds + 0.5);
    expect([rig.shown.banner?.title, rig.shown.headliner?.phaseTitle]).toEqual(Array(2).fill(second.opening.title));
  });

  test('an elite is announced with its affix, and is on the map', () => {
    const rig = watch(stage({ isInvulnerable: true }));
    rig.cheat('elite', 1);
    const affix = QUIET.affixes.list.find(({ name }) => name === rig.shown.banner?.kicker);
    expect(rig.shown.banner?.detail).toBe(affix.blurb);
    expect(rig.shown.map?.markers).toMatchObject([{ kind: 'bounty', name: rig.shown.banner?.title }]);
  });

  test('an early kill counts down to the door', () => {
    const rig = watch(stage({ isInvulnerable: true }));
    rig.cheat('defeat-headliner');
    expect(now(rig)).toBe('Stage Door opens in 1:30');
  });

  test('a scheduled Showtime has one banner, at its warning', () => {
    const rig = watch(stage({ isInvulnerable: true }));
    const { showtimeWarningSeconds } = QUIET.config.run;
    rig.world.state.act.ticks =
      (QUIET.acts.get('opening-act').showtimes[0].atSeconds - showtimeWarningSeconds - 1) * 60;
    const banners = new Set();
    rig.store.subscribe(({ banner }) => banner?.title === 'Showtime!' && banners.add(banner.key));
    rig.play(showtimeWarningSeconds + 2);
    expect(rig.shown.act!.stage).toBe('showtime');
    expect(banners.size).toBe(1);
  });

  test('a banner waits out a pause', () => {
    const rig = watch();
    rig.store.setState({ screen: 'paused' });
    rig.wait(bannerSeconds * 2);
    expect(rig.shown.banner!.title).toBe('Opening Act');
    rig.store.setState({ screen: 'playing' });
    rig.play(bannerSeconds + 0.1);
    expect(rig.shown.banner).toBeNull();
  });

  test('a new run shows nothing of the last', () => {
    const rig = watch();
    rig.cheat('headliner');
    rig.cheat('damage', 1000);
    expect(rig.shown.report).not.toBeNull();
    rig.world = stage();
    rig.frame.run = viewRun(rig.world);
    rig.wait();
    expect(rig.shown).toMatchObject({ report: null, headliner: null, hurt: 0, act: { stage: 'warm-up' } });
  });
});

describe('finding the way', () => {
  function withHeadlinerAt(x, z) {
    const rig = watch(stage({ isInvulnerable: true }));
    rig.cheat('headliner');
    const { Body } = rig.world.components;
    Body.x[rig.world.state.act.headlinerEntity] = x;
    Body.z[rig.world.state.act.headlinerEntity] = z;
    return rig;
  }

  // A camera that looks along +z, with y up, has -x on its right.
  test.each([
    [0, -20, 0, 90],
    [0, 20, 0, -90],
    [0, -20, -20, 135],
    [Math.PI / 2, 0, 20, 90],
  ])('looking along %f, a Headliner at (%i, %i) is %i degrees clockwise', (heading, x, z, angleDegrees) => {
    const rig = withHeadlinerAt(x, z);
    rig.frame.cameraHeading = heading;
    rig.wait();
    expect(rig.shown.headlinerPointer).toMatchObject({ angleDegrees, distance: Math.round(Math.hypot(x, z)) });
  });

  test('what is near and in the picture needs no pointer', () => {
    const rig = withHeadlinerAt(0, 15);
    rig.frame.project = (_point, out) => void Object.assign(out, { x: 0.5, y: 0, isBehind: false });
    rig.wait();
    expect(rig.shown.headlinerPointer).toBeNull();
  });

  test('the map counts the crowd, follows the Performer and forgets what is spent', () => {
    const world = stage();
    dummy(world, 21, 21);
    spawnReward(world, 'ticket-stack', { x: 10, y: 0, z: 1.5 }, 0);
    const rig = watch(world);
    const map = rig.shown.map!;
    expect(map.crowd[cellAt(map.arena, 21, 21)]).toBe(1);
    expect(map.markers).toMatchObject([{ kind: 'tickets', x: 10, z: 1.5 }]);
    teleport(world, 10, 0);
    rig.play(QUIET.rewards.get('ticket-stack').holdSeconds + 0.5, { interactHeld: true });
    expect(map.player.x).toBeCloseTo(10, 0);
    expect(map.markers).toEqual([]);
  });

  test('a prompt tells the price, the shortfall and the progress', () => {
    const world = stage();
    const chest = spawnReward(world, 'locked-chest', { x: 0, y: 0, z: 1.8 }, 0);
    const price = priceOf(world, world.players[0], chest);
    const rig = watch(world);
    rig.cheat('tickets', 10);
    expect(rig.shown.prompt).toMatchObject({ name: 'Locked Chest', price, shortfall: price - 10, progress: 0 });
    rig.cheat('tickets', price);
    rig.play(QUIET.rewards.get('locked-chest').holdSeconds / 2, { interactHeld: true });
    expect(rig.shown.prompt!.shortfall).toBe(0);
    expect(rig.shown.prompt!.progress).toBeCloseTo(0.5, 1);
  });
});

test('notices and captions go by themselves, unless their cause stands', () => {
  const rig = watch();
  setNotice(rig.store, 'sound', true);
  flashNotice(rig.store, 'pad-lost');
  flashNotice(rig.store, 'pad-lost');
  showCaption(rig.store, 'A drum rolls');
  expect(rig.shown.notices.map(({ id }) => id)).toEqual(['sound', 'pad-lost']);
  rig.wait(10);
  expect(rig.shown).toMatchObject({ notices: [{ id: 'sound' }], caption: null });
});

test('the frame counter tells the rate and the slowest frame', () => {
  const rig = watch();
  rig.frame.settings = { ...rig.frame.settings, showFrameCounter: true };
  rig.frame.realDeltaSeconds = 0.025;
  rig.wait(1);
  expect(rig.shown.frameRate).toEqual({ perSecond: 40, worstMilliseconds: 25 });
});
