import { expect, test } from 'vitest';
import { burn, isBurning, isSlowed, isStunned, slow, stun } from '../../src/sim/rules/ailments';
import { kill, placeOf, retuned, ring, RULEBOOK } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, put } from '../support/stage';

const content = retuned(RULEBOOK, { arms: { burnPulseSeconds: 0.5, stunRestSeconds: 1, headlinerSlowShare: 0.4 } });
const litBy = ({ players: [owner] }, arm) => ({ owner, billed: content.arms.indexOf(arm) });

function walkedIn(world, enemy, seconds) {
  const { z } = placeOf(world, enemy);
  playSeconds(world, seconds);
  return z - placeOf(world, enemy).z;
}

test('a burn deals its damage each second, is credited to what lit it, and is no hit', () => {
  const world = ring({ content });
  burn(world, dummy(world, 0, 9), 20, 181, litBy(world, 'cannon'));
  const events = playSeconds(world, 5);
  expect(world.players[0].tally.damageByWeapon).toEqual({ cannon: 60 });
  expect([only(events, 'enemy-burned').length, only(events, 'enemy-hit').length]).toEqual([6, 0]);
});

test('the hottest burn counts, for as long as the longest', () => {
  const world = ring({ content });
  const enemy = dummy(world, 0, 9);
  burn(world, enemy, 40, 61, litBy(world, 'cannon'));
  burn(world, enemy, 10, 121, litBy(world, 'fire-hoop'));
  playSeconds(world, 3);
  expect(world.players[0].tally.damageByWeapon).toEqual({ cannon: 80 });
});

test('a burn kills once, and drops the loot', () => {
  const world = ring({ content });
  burn(world, put(world, 'spectator', 0, 20), 1000, 300, litBy(world, 'cannon'));
  expect(only(playSeconds(world, 2), 'enemy-killed')).toHaveLength(1);
  expect(world.members.Pickup).toHaveLength(1);
});

test("an id that is reused at once inherits nobody's ailments", () => {
  const world = ring({ content });
  const first = dummy(world, 0, 9);
  burn(world, first, 20, 600, litBy(world, 'cannon'));
  slow(world, first, 0.5, 600);
  stun(world, first, 600);
  kill(world, first);
  play(world, 1);
  const next = dummy(world, 0, 9);
  expect(next).toBe(first);
  expect([isBurning, isSlowed, isStunned].map((has) => has(world, next))).toEqual([false, false, false]);
  expect(only(playSeconds(world, 1), 'enemy-burned')).toEqual([]);
});

test('the strongest slow takes its share of the speed, and then wears off', () => {
  const world = ring({ content });
  const enemy = put(world, 'spectator', 0, 40, { speed: 4 });
  slow(world, enemy, 0.75, 120);
  slow(world, enemy, 0.25, 120);
  playSeconds(world, 1);
  expect(walkedIn(world, enemy, 1)).toBeCloseTo(1, 1);
  playSeconds(world, 1);
  expect(walkedIn(world, enemy, 1)).toBeCloseTo(4, 1);
});

test('the stunned stand still and their touch is harmless, and they cannot be held for ever', () => {
  const world = ring({ content });
  const [walker, toucher] = [put(world, 'spectator', 0, 40), put(world, 'spectator', 0.5, 0)];
  for (const enemy of [walker, toucher]) stun(world, enemy, 61);
  expect(walkedIn(world, walker, 1)).toBe(0);
  expect(world.players[0].tally.damageTaken).toBe(0);
  let freeTicks = 0;
  play(world, 240, {}, () => {
    stun(world, walker, 60);
    freeTicks += Number(!isStunned(world, walker));
  });
  expect(freeTicks).toBe(120);
  expect(world.players[0].tally.damageTaken).toBeGreaterThan(0);
});

test('a Headliner is never stunned, and feels only part of a slow', () => {
  const world = ring({ content });
  cheat(world, 'headliner');
  const headliner = world.state.act.headlinerEntity;
  stun(world, headliner, 60);
  slow(world, headliner, 0.5, 60);
  expect(isStunned(world, headliner)).toBe(false);
  expect(world.components.Enemy.slowShare[headliner]).toBeCloseTo(0.2);
});

test("the stunned add nothing to another's touch", () => {
  const world = ring({ content });
  put(world, 'spectator', 0.5, 0);
  stun(world, put(world, 'spectator', -0.5, 0), 60);
  play(world, 1);
  expect(world.players[0].tally.damageTaken).toBe(8);
});
