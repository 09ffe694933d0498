import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import { retuneEntities } from '../../src/save/run/retune-entities';
import { recordRun, rewindToCheckpoint } from '../../src/save/run/run-record';
import { parseSave } from '../../src/save/save-file';
import { createFlatArena } from '../../src/sim/arena/arena';
import { addAffix } from '../../src/sim/brains/elites';
import { startRun } from '../../src/sim/headless';
import { contentWith, SHIPPED } from '../support/content';
import { cheat, play, put, quietContent, setupOf } from '../support/stage';
import { reread, smallFight } from './support';

const numbersOf = ({ components: { Body, Enemy } }, enemy) => ({
  health: Enemy.health[enemy],
  maxHealth: Enemy.maxHealth[enemy],
  strength: Enemy.strength[enemy],
  speed: Enemy.speed[enemy],
  radius: Body.radius[enemy],
});

test('a released save of a Headliner’s fight takes today’s health, at the same share', () => {
  const text = readFileSync(new URL('../fixtures/release-1/last-headliner.save.json', import.meta.url), 'utf8');
  const retuned = contentWith({ 'headliners/the-full-house.json': (headliner) => (headliner.health = 1000) });
  const opened = openRun(retuned, parseSave(text).get('run/last-headliner'));
  const { health, maxHealth } = numbersOf(opened.world, opened.world.state.act.headlinerEntity);
  expect([Math.round(health), maxHealth, describeLosses(opened)]).toEqual([600, 1000, undefined]);
});

const steady = { 'config/crowd.json': (crowd) => (crowd.paceSpread = 0) };
test.each([
  ['its own file', { 'elites/bouncer.json': (elite) => Object.assign(elite, { health: 77, speed: 1, radius: 0.7 }) }],
  ['its affix', { 'affixes/hasty.json': (affix) => Object.assign(affix, { healthMultiplier: 3, speedMultiplier: 2 }) }],
  ['the tier', { 'tiers/matinee.json': (tier) => Object.assign(tier, { healthMultiplier: 4, damageMultiplier: 3 }) }],
  ['the Act', { 'acts/opening-act.json': (act) => (act.damageMultiplier = 5) }],
])('after a change to %s, a saved elite is like one that arrived under it', (_, edits) => {
  const [before, after] = [quietContent(steady), quietContent(steady, edits)].map((content) => {
    const fight = smallFight({ content, ticks: 1 });
    const elite = put(fight.world, 'bouncer', 20, 0);
    addAffix(fight.world, elite, 'hasty');
    fight.world.components.Enemy.health[elite] /= 4;
    return { ...fight, content, elite, numbers: numbersOf(fight.world, elite) };
  });
  expect(after.numbers).not.toEqual(before.numbers);
  const { world } = openRun(after.content, reread(before.record()));
  expect(numbersOf(world, before.elite)).toEqual({ ...after.numbers, speed: expect.closeTo(after.numbers.speed, 4) });
});

test('the checkpoint is retuned too, and stays so when the run is saved again', () => {
  const arena = createFlatArena(26);
  arena.posts.push({ x: 20, y: 0, z: 0, enemy: 'usher' });
  const retuned = quietContent({ 'enemies/usher.json': (usher) => (usher.health = 7) });
  const opened = openRun(retuned, reread(smallFight({ content: quietContent(), arena }).record()));
  const resaved = reread(recordRun(opened.world, opened.papers, undefined, 0));
  const { world } = openRun(retuned, rewindToCheckpoint(resaved));
  expect(numbersOf(world, world.members.Enemy[0])).toEqual(
    expect.objectContaining({ maxHealth: numbersOf(world, put(world, 'usher', 0, 9)).maxHealth }),
  );
});

// Holds the retuning to the simulation's own rules for an arrival.
test.each([
  ['an understudy', { tier: SHIPPED.config.run.tiers.length }, 0, 2],
  ['a Headliner who returns in Sold Out', { mode: 'sold-out' }, SHIPPED.config.run.acts.length, 1],
])('with the same content, retuning leaves a crowd and %s as they are', (_, setup, returns, headliners) => {
  const { world } = smallFight({ ...setup, ticks: 0 });
  world.state.act.headlinersArrived = returns;
  cheat(world, 'headliner');
  cheat(world, 'elite', 3);
  const countHeadliners = () =>
    world.members.Brain.filter((each) =>
      SHIPPED.headliners.has(SHIPPED.bestiary.list[world.components.Enemy.kind[each]].id),
    ).length;
  for (let seconds = 0; seconds < 90 && (seconds < 5 || countHeadliners() < headliners); seconds++)
    play(world, 60, { choice: 0 });
  expect(countHeadliners()).toBe(headliners);
  // Those who came before the cheat moved the clock are left out: their moment of arrival is lost.
  const enemies = world.members.Enemy.filter((enemy) => world.components.Body.bornTick[enemy] > 1);
  const before = enemies.map((enemy) => numbersOf(world, enemy));
  retuneEntities(world);
  expect(enemies.map((enemy) => numbersOf(world, enemy))).toEqual(
    before.map((numbers) => ({ ...numbers, health: expect.closeTo(numbers.health, 6) })),
  );
});

test('with the same content, retuning leaves every reward of a generated arena at its height', () => {
  const world = startRun(SHIPPED, setupOf());
  const heightsOf = () => world.members.Interactable.map((reward) => world.components.Body.y[reward]);
  const before = heightsOf();
  retuneEntities(world);
  expect(heightsOf()).toEqual(before.map((height) => expect.closeTo(height, 4)));
});
