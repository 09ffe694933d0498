import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { placeBody } from '../../src/sim/rules/bodies';
import { readActClock } from '../../src/sim/rules/clock';
import { rewardOf } from '../../src/sim/rules/rewards';
import { spawnEnemy } from '../../src/sim/rules/spawn';
import { SHIPPED } from '../support/content';
import {
  distanceTo,
  fieldsOf,
  killHeadliner,
  placeOf,
  putToSleep,
  ring,
  rulebookWith,
  set,
  ticksOfEvents,
} from '../support/rulebook';
import { cheat, only, play, playSeconds, raise } from '../support/stage';

const DEADLINE = 90 * 60;

/** Just after the Headliner's arrival, with the Headliner kept out of the way. */
function atHeadliner(options = {}) {
  const world = ring({ isInvulnerable: true, ...options });
  world.state.act.ticks = 7 * 60 * 60 - 1;
  play(world, 1);
  putToSleep(world, world.state.act.headlinerEntity);
  return world;
}

/** Plays until this many ticks after the Headliner's arrival, skipping all but the last few. */
function playToTick(world, ticks) {
  const { act } = world.state;
  act.ticks = Math.max(act.ticks, act.headlinerArrivedTick + ticks - 5);
  return play(world, act.headlinerArrivedTick + ticks - act.ticks);
}

test('the shipped run has its three Acts, their Headliners on time and a deadline of 90 s', () => {
  const { acts, config, enemies } = SHIPPED;
  expect(config.run.acts.map((id) => [acts.get(id).name, acts.get(id).headlinerAtSeconds / 60])).toEqual([
    ['Opening Act', 7],
    ['Center Ring', 9],
    ['Grand Finale', 11],
  ]);
  expect(config.run.encoreDeadlineSeconds).toBe(90);
  expect(enemies.get('spectator').radius).toBe(0.45);
});

test('an Act keeps its whole programme to the tick', () => {
  const showtimes = [120, 300].map((atSeconds) => ({ atSeconds, formation: 'ring', enemy: 'spectator', count: 1 }));
  const world = ring({
    content: rulebookWith({ 'acts/opening-act.json': set({ showtimes }) }),
    isInvulnerable: true,
    arena: createFlatArena(40),
  });
  const news = playSeconds(world, 585).filter(({ type }) => /showtime|headliner|encore|door/.test(type));
  expect(news.map(({ type, tick }) => `${tick / 60} ${type}`)).toEqual([
    '116 showtime-warning',
    '120 showtime',
    '140 showtime-ended',
    '296 showtime-warning',
    '300 showtime',
    '320 showtime-ended',
    '420 headliner-arrived',
    '510 encore',
    '520 encore-step',
    '550 encore-step',
    '580 encore-step',
  ]);
  expect(fieldsOf(news, 'encore-step', 'step')).toEqual([1, 2, 3]);
  expect(world.state.timeline.map(({ seconds, act, event }) => `${act} ${seconds} ${event}`)).toEqual([
    '1 0 act-start',
    '1 120 showtime',
    '1 300 showtime',
    '1 420 headliner-arrived',
    '1 510 encore',
  ]);
});

test.each([0, 2])('a Showtime at %d s is still announced and played', (atSeconds) => {
  const showtimes = [{ atSeconds, formation: 'wall', enemy: 'spectator', count: 5 }];
  const world = ring({ content: rulebookWith({ 'acts/opening-act.json': set({ showtimes }) }) });
  const events = playSeconds(world, 3);
  expect([only(events, 'showtime-warning').length, only(events, 'showtime').length]).toEqual([1, 1]);
  expect(world.members.Enemy).toHaveLength(5);
});

test('the clock counts down to Encore and then counts its steps', () => {
  const world = atHeadliner();
  playToTick(world, 30 * 60);
  expect(readActClock(world)).toMatchObject({ seconds: 450, secondsToEncore: 60, isEncore: false, encoreStep: 0 });
  playToTick(world, DEADLINE + (10 + 30 * 99) * 60);
  expect(readActClock(world)).toMatchObject({ secondsToEncore: undefined, isEncore: true, encoreStep: 100 });
});

test('a tent packed with others still has room for the Headliner', () => {
  const world = ring({ isInvulnerable: true });
  for (const id of ['heckler', 'spectator']) {
    const kind = world.content.bestiary.indexOf(id);
    for (let enemy; (enemy = spawnEnemy(world, kind, 0, -20)) !== NO_ENTITY;) putToSleep(world, enemy);
  }
  expect(only(cheat(world, 'headliner'), 'headliner-arrived')).toHaveLength(1);
});

describe('the Stage Door opens when Encore has begun and the Headliner is dead', () => {
  test.each([
    ['at once', 1, DEADLINE, 89],
    ['half way', DEADLINE / 2, DEADLINE, 45],
    ['a tick before the deadline', DEADLINE - 1, DEADLINE, 0],
    ['on the deadline', DEADLINE, DEADLINE, 0],
    ['a tick after it', DEADLINE + 1, DEADLINE + 1, 0],
    ['long after it', DEADLINE + 6000, DEADLINE + 6000, 0],
  ])('killed %s', (_when, killTick, doorTick, tickets) => {
    const world = atHeadliner();
    const { act } = world.state;
    if (killTick > DEADLINE) playToTick(world, DEADLINE);
    playToTick(world, killTick - 1);
    expect(fieldsOf(cheat(world, 'defeat-headliner'), 'headliner-defeated', 'tickets')).toEqual([tickets]);
    if (doorTick > killTick) {
      playToTick(world, doorTick - 1);
      expect(act.doors).toEqual([]);
      play(world, 1);
    }
    expect(rewardOf(world, act.doors[0]).id).toBe('stage-door');
    play(world, 60);
    const milestones = world.state.timeline.map(({ event }) => event).slice(2);
    expect(milestones).toEqual(
      killTick > DEADLINE
        ? ['encore', 'headliner-defeated', 'door-open']
        : ['headliner-defeated', 'encore', 'door-open'],
    );
    expect(world.state.phase).toBe('playing');
    expect(world.players[0].progress.tickets).toBe(tickets);
  });

  test('never killed: Encore comes, the door does not', () => {
    const world = atHeadliner();
    expect(ticksOfEvents(playToTick(world, DEADLINE), 'encore')).toHaveLength(1);
    playToTick(world, DEADLINE * 10);
    expect(world.state.act.doors).toEqual([]);
  });
});

describe("the door's place", () => {
  function doorAfterDeathAt(x, y, z, arena = createFlatArena(60)) {
    const world = atHeadliner({ arena });
    placeBody(world, world.state.act.headlinerEntity, x, y, z);
    killHeadliner(world);
    playToTick(world, DEADLINE);
    return [world, world.state.act.doors[0]];
  }

  test('where the Headliner died, just out of range of its premium chest', () => {
    const [world, door] = doorAfterDeathAt(30, 0, -20);
    const [chest] = world.members.Interactable;
    expect(rewardOf(world, chest).id).toBe('premium-chest');
    expect(distanceTo(world, chest, { x: 30, z: -20 })).toBeLessThan(2);
    expect(distanceTo(world, door, { x: 30, z: -20 })).toBeLessThan(9);
    expect(distanceTo(world, door, placeOf(world, chest))).toBeGreaterThan(3);
  });

  test('on the floor beside a platform that no ramp reaches', () => {
    const [world, door] = doorAfterDeathAt(30, 3, 0, raise(createFlatArena(60), [22, -8, 38, 8], 3));
    expect(placeOf(world, door).y).toBe(0);
    expect(distanceTo(world, door, { x: 30, z: 0 })).toBeLessThan(14);
  });

  test('ahead of the Performer when the place of death is unusable', () => {
    const world = atHeadliner();
    killHeadliner(world);
    world.state.act.headlinerDefeat.x = 5000;
    playToTick(world, DEADLINE);
    expect(distanceTo(world, world.state.act.doors[0], { x: 0, z: 8 })).toBeLessThan(2);
  });
});
