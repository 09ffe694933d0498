import { describe, expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { tierAt } from '../../src/sim/rules/clock';
import { gainApplause } from '../../src/sim/tricks/applause';
import { fieldsOf, kill } from '../support/rulebook';
import { cheat, play, playSeconds, put, QUIET, stage } from '../support/stage';

const TIERS = QUIET.config.run.tiers.map((_, index) => ({ number: index + 1, ...tierAt(QUIET, index + 1) }));
const twistsIn = (events) => fieldsOf(events, 'twist', 'twist');

/** Each sets the scene for its twist, and says whether it happened. */
const TRIALS = {
  gatecrashers(world, { everySeconds, count }) {
    world.state.act.ticks = ticksOf(everySeconds) - 1;
    return twistsIn(play(world, 1)).includes('gatecrashers') && world.members.Enemy.length >= count / 2;
  },
  boos(world, { afterSeconds, count }) {
    return twistsIn(playSeconds(world, afterSeconds + 1)).includes('boos') && world.members.Enemy.length >= count / 2;
  },
  'second-wind'(world) {
    for (let i = 0; i < 60; i++) kill(world, put(world, 'spectator', 20, 0));
    play(world, 1);
    return world.members.Enemy.length > 0;
  },
  understudy(world, { afterSeconds }) {
    cheat(world, 'headliner');
    playSeconds(world, afterSeconds + 1);
    const { kind } = world.components.Enemy;
    return world.members.Enemy.filter((enemy) => kind[enemy] === kind[world.state.act.headlinerEntity]).length === 2;
  },
};

describe.each(TIERS.slice(1))('$name', ({ number, twists }) => {
  test('adds a rule that the tier below lacks, and that the top tier keeps', () => {
    expect(twists).not.toEqual([]);
    for (const twist of twists) {
      const happensAt = (tier) => TRIALS[twist.type](stage({ tier, isInvulnerable: true }), twist);
      expect([number - 1, number, TIERS.length].map(happensAt)).toEqual([false, true, true]);
    }
  });

  test('has tougher enemies than the tier below', () => {
    const [easier, harder] = [number - 1, number].map((tier) => {
      const world = stage({ tier });
      return world.components.Enemy.health[put(world, 'spectator', 9, 0)];
    });
    expect(harder).toBeGreaterThan(easier);
  });
});

test('an act with any Applause is not booed', () => {
  const world = stage({ tier: TIERS.length });
  const events = playSeconds(
    world,
    45,
    {},
    () => world.state.tick % 600 === 0 && gainApplause(world, world.players[0], 5),
  );
  expect(twistsIn(events)).toEqual([]);
});

test("an understudy's death does not end the fight", () => {
  const world = stage({ tier: TIERS.length, isInvulnerable: true });
  cheat(world, 'headliner');
  expect(twistsIn(playSeconds(world, 15))).toContain('understudy');
  const { kind } = world.components.Enemy;
  const star = world.state.act.headlinerEntity;
  const understudies = world.members.Enemy.filter((enemy) => enemy !== star && kind[enemy] === kind[star]);
  expect(understudies).toHaveLength(1);
  kill(world, understudies[0]);
  expect(world.state.act.headlinerDefeat).toBeNull();
});
