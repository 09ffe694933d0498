import { describe, expect, test } from 'vitest';
import { MOVE_STEPS } from '../../src/sim/command';
import { closenessMultiplier } from '../../src/sim/read';
import { spawnReward } from '../../src/sim/rules/rewards';
import { isBannerInSignsPlace } from '../../src/ui/hud/banner-place';
import { PRESSURE_SIDES } from '../../src/ui/view-data';
import { dummy, put, QUIET, quietContent, stage, teleport } from '../support/stage';
import { carpet, SURF, watch } from './rig';

const { announcer, tricks, run, crowd } = QUIET.config;
const IN_PICTURE = (_point, out) => void Object.assign(out, { x: 0.2, y: -0.4, isBehind: false });

/** Each value that a part of the store takes, in order. */
function record(rig, read) {
  const values = [];
  rig.store.subscribe((state) => read(state) !== values.at(-1) && values.push(read(state)));
  return values;
}

test('the multiplier and the score follow the run, and the dial tells where the bonus comes from', () => {
  const content = quietContent({
    'config/tricks.json': ({ closeness }) => Object.assign(closeness, { nearnessBonus: 1, flairBonus: 3 }),
  });
  const rig = watch(stage({ content, isInvulnerable: true }));
  expect(rig.shown.multiplier).toEqual({ value: 1, nearnessShare: 0, flairShare: 0, isVictoryLap: false });
  const [player] = rig.world.players;
  Object.assign(player.tricks, { nearness: 1, flair: 0.5 });
  player.tally.boxOffice = 1234;
  rig.wait(0.2);
  expect(rig.shown.multiplier).toMatchObject({ value: 3.5, nearnessShare: 0.25, flairShare: 0.375 });
  expect(closenessMultiplier(rig.world, player)).toBe(3.5);
  expect(rig.shown.boxOffice).toBe(1234);
});

test('a victory lap is announced once, after the fall, and shown until the Encore', () => {
  const rig = watch(stage({ isInvulnerable: true }));
  const titles = record(rig, ({ banner }) => banner?.title);
  rig.cheat('defeat-headliner');
  rig.play(announcer.bannerSeconds * 4, { choice: 0 });
  expect(titles.filter(Boolean).slice(-2)).toEqual(['Upstaged!', announcer.victoryLap.title]);
  expect(rig.shown).toMatchObject({ banner: null, act: { stage: 'lap' }, multiplier: { isVictoryLap: true } });
  rig.cheat('encore');
  expect(rig.shown).toMatchObject({ act: { stage: 'door' }, multiplier: { isVictoryLap: false } });
});

test.each([
  ['act', null, false],
  ['danger', null, false],
  ['triumph', null, true],
  ['danger', {}, true],
  ['showstopper', {}, true],
  ['entrance', {}, false],
])("a banner of tone %s, with the Headliner %o, takes the Act sign's place: %s", (tone, headliner, expected) => {
  expect(isBannerInSignsPlace({ banner: { tone }, headliner })).toBe(expected);
});

describe('surfing', () => {
  function surfToTheEnd(read) {
    const rig = watch(carpet(stage({ isInvulnerable: true })));
    rig.frame.project = IN_PICTURE;
    const values = record(rig, read);
    rig.play(0.5, SURF);
    while (rig.world.players[0].motor.isSurfing) rig.play(undefined, SURF);
    return { rig, values: values.filter(Boolean) };
  }

  test('the grip calls for a jump before it hurts, and stays until another ride can begin', () => {
    const { rig, values } = surfToTheEnd(({ grip }) => grip?.stage);
    expect(values).toEqual(['riding', 'jump', 'pinching', 'held']);
    expect(rig.shown.grip).toMatchObject({ x: 0.2, y: -0.4 });
    rig.play(tricks.surf.releaseSeconds);
    expect(rig.shown.grip).toBeNull();
  });

  test('a whole ride is one call-out, which counts up', () => {
    const { rig, values } = surfToTheEnd(
      ({ trickCall }) => trickCall?.icon === tricks.tricks.surf.icon && trickCall.key,
    );
    expect(values).toHaveLength(1);
    expect(rig.shown.trickCall.times).toBeGreaterThan(5);
  });
});

test('a run of small touches is one steady, faint glow', () => {
  const rig = watch();
  put(rig.world, 'spectator', 0, 0.5, { health: 1e6 });
  rig.play(2);
  const strengths = record(rig, ({ hurt }) => hurt);
  const { health } = rig.shown.vitals;
  rig.play(2);
  expect(rig.shown.vitals.health).toBeLessThan(health);
  expect(Math.min(...strengths)).toBeGreaterThan(0);
  expect(Math.max(...strengths) - Math.min(...strengths)).toBeLessThan(0.05);
  expect(Math.max(...strengths)).toBeLessThan(0.6);
});

describe('the edges', () => {
  const litSides = ({ shown }) => PRESSURE_SIDES.filter((_, side) => shown.pressure[side] > 0);
  function withCrowdAt(x, z, count) {
    const world = stage();
    for (let index = 0; index < count; index++) dummy(world, x + (index % 5) * 0.3, z + Math.floor(index / 5) * 0.3);
    return watch(world);
  }

  // A camera that looks along +z has -x on its right.
  test.each([
    [0, -10, 25, ['back']],
    [-10, -1, 25, ['right']],
    [7, -8, 25, ['back-left']],
    [0, 10, 25, []],
    [0, -30, 25, []],
    [0, -10, 2, []],
  ])('an unseen crowd at (%i, %i), of %i, lights %j', (x, z, count, sides) => {
    expect(litSides(withCrowdAt(x, z, count))).toEqual(sides);
  });

  test('a crowd in the picture lights nothing', () => {
    const rig = withCrowdAt(0, -10, 25);
    rig.frame.project = IN_PICTURE;
    rig.wait(0.5);
    expect(litSides(rig)).toEqual([]);
  });

  test('a surge is pointed at only while it is unseen and fresh', () => {
    const rig = watch();
    rig.world.events.push({ type: 'surge-warning', bodies: 20, owner: 0, x: -13, y: 0, z: 0 });
    rig.wait();
    expect(rig.shown.surgePointer).toMatchObject({ angleDegrees: 90, distance: null });
    const { project } = rig.frame;
    rig.frame.project = IN_PICTURE;
    rig.wait();
    expect(rig.shown.surgePointer).toBeNull();
    rig.frame.project = project;
    rig.wait(crowd.surge.warningSeconds + 1);
    expect(rig.shown.surgePointer).toBeNull();
  });

  test.each(['wall', 'ring'])('the warning of a %s points to where it comes from, if that is one side', (formation) => {
    const content = quietContent({
      'acts/opening-act.json': ({ showtimes }) => Object.assign(showtimes[0], { formation }),
    });
    const rig = watch(stage({ content, isInvulnerable: true }));
    const { act } = rig.world.state;
    act.ticks = (content.acts.get('opening-act').showtimes[0].atSeconds - run.showtimeWarningSeconds - 1) * 60;
    rig.play(2);
    rig.frame.cameraHeading = act.showtimeHeading + Math.PI / 2;
    rig.wait();
    expect(rig.shown.showtimePointer?.angleDegrees).toBe(formation === 'ring' ? undefined : 90);
    rig.play(run.showtimeWarningSeconds + 2);
    expect(rig.shown.showtimePointer).toBeNull();
  });
});

test('a hanging prize has a mark of its own on the map, and a prompt with no button for whoever is under it', () => {
  const world = stage();
  spawnReward(world, 'hanging-chest', { x: 20, y: 0, z: 0 }, 0);
  const rig = watch(world);
  expect(rig.shown).toMatchObject({ prompt: null, map: { markers: [{ kind: 'hanging', x: 20 }] } });
  teleport(world, 19, 0);
  rig.play(undefined, { moveX: MOVE_STEPS });
  expect(rig.shown.prompt).toMatchObject({ name: 'Hanging Chest', verb: null });
});
