// The ways in which players try to be left alone. Perches against Headliners are in fair-fights.test.ts.
import { describe, expect, test } from 'vitest';
import { secondsOf, ticksOf } from '../../src/core/time';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand, setMove } from '../../src/sim/command';
import { startRun } from '../../src/sim/headless';
import { createMotor } from '../../src/sim/motor/motor';
import { readPressure } from '../../src/sim/rules/pressure';
import { spawnReward } from '../../src/sim/rules/rewards';
import { NO_LAUNCHER } from '../../src/sim/state/tricks';
import { isOutOfTouch } from '../../src/sim/tricks/impact';
import { SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';
import { retuned, ring, RULEBOOK } from '../support/rulebook';
import { cheat, only, play, playSeconds, put, setupOf, teleport } from '../support/stage';

const RADIUS = 30;
const HOP = { jumpPressed: true, jumpHeld: true };

/** The crowd, its reach and the tricks are as shipped, so that tuning cannot open a safe spot. */
const content = retuned(RULEBOOK, {
  crowd: SHIPPED.config.crowd,
  tricks: SHIPPED.config.tricks,
  combat: { touchReach: SHIPPED.config.combat.touchReach },
});

function tent({ props = [], launcherSpots = [], stats = {} } = {}) {
  return ring({
    content,
    arena: { ...createFlatArena(RADIUS), props, launcherSpots },
    stats: { maxHealth: 1e6, ...stats },
  });
}

/** The longest time without a hurt, in a small crowd that cannot be killed. `decide` gives each tick's command. */
function longestPeace(world, seconds, decide, bodies = 40) {
  for (let i = 0; i < bodies; i++) {
    const radius = 6 + Math.floor(i / 40);
    put(world, 'spectator', Math.sin(i) * radius, Math.cos(i) * radius, { health: 1e9 });
  }
  let [since, longest] = [0, 0];
  for (let tick = 1; tick <= ticksOf(seconds); tick++) {
    if (only(play(world, 1, decide(tick)), 'player-hurt').length > 0) since = tick;
    longest = Math.max(longest, tick - since);
  }
  return secondsOf(longest);
}

describe('the crowd gets at a Performer', () => {
  // A mast goes up through the ceiling, so it has no top to stand on.
  const perches = SHIPPED.props.list.filter(({ height }) => height < content.config.tricks.ceilingHeight);
  const byReach = perches.map((prop) => [prop.id, prop]).toSorted(([, a], [, b]) => b.height - a.height);
  const [tallest, thinnest, widest] = [
    byReach[0],
    byReach.reduce((a, b) => (b[1].radius < a[1].radius ? b : a)),
    byReach.reduce((a, b) => (b[1].radius > a[1].radius ? b : a)),
  ];

  describe.each([tallest, thinnest, widest])('on top of a %s', (kind, { radius, height }) => {
    test.each([
      ['standing on its rim', radius + 0.3, {}],
      ['hopping on its rim', radius + 0.3, HOP],
      ['hopping in its middle', 0, HOP],
    ])('%s', (_, x, command) => {
      const world = tent({ props: [{ kind, x: 0, y: 0, z: 0, radius, height }] });
      Object.assign(world.players[0].motor, createMotor(x, height, 0));
      expect(longestPeace(world, 14, () => command)).toBeLessThan(12);
      expect(world.players[0].motor.y).toBeGreaterThanOrEqual(height - 0.01);
    });
  });

  test('who presses into the barrier', () => {
    const world = tent();
    teleport(world, RADIUS - 1, 0);
    expect(longestPeace(world, 12, () => ({ moveX: 127 }))).toBeLessThan(7);
  });

  test.each([0, 3])('who keeps a trampoline going with %d extra jumps', (extraJumps) => {
    const launcherSpots = [{ launcher: 'trampoline', x: 0, y: 0, z: 0, heading: 0 }];
    expect(longestPeace(tent({ launcherSpots, stats: { extraJumps } }), 20, () => HOP)).toBeLessThan(6);
  });

  test('who slides to and fro', () => {
    const decide = (tick) => ({ slideHeld: tick % 10 < 8, moveX: Math.floor(tick / 80) % 2 === 0 ? 127 : -127 });
    expect(longestPeace(tent(), 15, decide)).toBeLessThan(6);
  });

  test('who stands under a hanging prize, whose ladder takes up the whole crowd', () => {
    const world = tent();
    spawnReward(world, 'hanging-chest', { x: 0, y: 0, z: 0 }, 0);
    expect(longestPeace(world, 26, () => ({}))).toBeLessThan(content.config.crowd.towers.riseSeconds + 2);
    expect(world.state.act.towers).toHaveLength(1);
  });

  describe.each([0, 3])('who keeps to the heads of a thick crowd with %d extra jumps', (extraJumps) => {
    test.each([
      ['surfing as long as hands allow', () => false],
      ['jumping off before hands hurt', ({ tricks }) => tricks.grip > content.config.tricks.surf.pinchGrip * 0.8],
      ['jumping off at once', () => true],
    ])('%s', (_, jumpsOff) => {
      const world = tent({ stats: { extraJumps } });
      const [player] = world.players;
      const { motor } = player;
      // It circles the middle, where the crowd gathers.
      const decide = () => {
        const command = { ...createCommand(), jumpHeld: true, slideHeld: true };
        setMove(command, motor.z - motor.x * 0.6 + 0.1, -motor.x - motor.z * 0.6);
        const isFalling = !motor.isSurfing && motor.velocityY < -8;
        return {
          ...command,
          jumpPressed: motor.isSurfing ? jumpsOff(player) : isFalling && motor.airJumpsUsed < extraJumps,
        };
      };
      teleport(world, 3, 0);
      expect(longestPeace(world, 24, decide, 200)).toBeLessThan(extraJumps > 0 ? 15 : 10);
      expect(player.tally.tricks.surfs).toBeGreaterThan(1);
    });
  });
});

// The shipped Act and its own arrivals, from its middle. Whoever runs laps meets the crowd that comes in ahead.
test.runIf(IS_LONG).each([
  ['big-top', -2],
  ['night-midway', -3],
  ['ice-palace', -3],
  ['revolving-stage', -3],
  ['rail-yard', 25],
  ['water-circus', 27],
])('no lap of the %s at a radius of %i, sliding and hopping, is safe for long @long', (venue, lap) => {
  const baseStats = [...SHIPPED.config.combat.baseStats, { stat: 'maxHealth', amount: 5e4 }];
  const world = startRun(retuned(SHIPPED, { combat: { baseStats } }), setupOf({ seed: '1', bills: [{ venue }] }));
  const { motor } = world.players[0];
  // Below 0, it is measured from the barrier.
  const radius = lap < 0 ? world.terrain.arena.radius + lap : lap;
  teleport(world, 0, radius);
  world.state.act.ticks += ticksOf(200);
  const decide = (tick) => {
    const command = { ...createCommand(), slideHeld: true, jumpHeld: true, jumpPressed: tick % 50 === 0, choice: 0 };
    const outward = Math.max(-1, Math.min(1, (radius - Math.hypot(motor.x, motor.z)) / 3));
    setMove(command, motor.z + outward * motor.x, outward * motor.z - motor.x);
    return command;
  };
  expect(longestPeace(world, 60, decide, 0)).toBeLessThan(25);
});

test('no tour of cannons, however many, keeps a Performer out of touch for most of the time', () => {
  const spot = (_, i) => ({ launcher: 'human-cannon', x: Math.sin(i) * 20, y: 0, z: Math.cos(i) * 20, heading: 0 });
  const launcherSpots = Array.from({ length: 12 }, spot);
  const world = tent({ launcherSpots });
  const { tally, tricks } = world.players[0];
  let safeTicks = 0;
  playSeconds(world, 65, {}, () => {
    const next = launcherSpots[tally.tricks.cannonShots % launcherSpots.length];
    if (tricks.ride.cannon === NO_LAUNCHER) teleport(world, next.x, next.z);
    safeTicks += Number(isOutOfTouch(world, world.players[0]));
  });
  expect(tally.tricks.cannonShots).toBeGreaterThan(2);
  expect(safeTicks / ticksOf(65)).toBeLessThan(0.5);
});

test('a Performer who swings from trapeze to trapeze over a full floor comes down into it', () => {
  const launcherSpots = [-8, 8].map((x) => ({ launcher: 'trapeze', x, y: 0, z: 0, heading: 0 }));
  const world = ring({ content, arena: { ...createFlatArena(14), launcherSpots }, stats: { maxHealth: 1e6 } });
  const { motor, tally } = world.players[0];
  const decide = () => {
    const command = createCommand();
    setMove(command, launcherSpots[tally.tricks.trapezeSwings % 2].x - motor.x, -motor.z);
    return { ...command, ...HOP, slideHeld: true };
  };
  expect(longestPeace(world, 20, decide, 280)).toBeLessThan(10);
  expect(tally.tricks.trapezeSwings).toBeGreaterThan(3);
});

test('no number of jumps goes through the roof', () => {
  const world = tent({ stats: { extraJumps: 30 } });
  const { motor } = world.players[0];
  let highest = 0;
  for (let tick = 0; tick < ticksOf(10); tick++) {
    play(world, 1, { jumpHeld: true, jumpPressed: motor.velocityY <= 0 && tick % 5 === 0 });
    highest = Math.max(highest, motor.y);
  }
  expect(highest).toBeCloseTo(content.config.tricks.ceilingHeight);
});

test('twenty minutes of Encore bring more enemies than ten, each harder, and the door is still open', () => {
  const world = tent();
  cheat(world, 'defeat-headliner');
  cheat(world, 'encore');
  const [early, late] = [600, 600].map((seconds) => {
    world.state.act.ticks += ticksOf(seconds);
    play(world, 1, { choice: 0 });
    return { ...readPressure(world) };
  });
  for (const figure of ['cap', 'healthMultiplier', 'damageMultiplier']) {
    expect(late[figure]).toBeGreaterThan(1.5 * early[figure]);
  }
  expect(world.members.Interactable).toContain(world.state.act.doors[0]);
});
