// Whatever passes through props goes through a pole too, instead of standing on top of it.
import { expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { contentWithArms, DELIVERIES } from '../support/arms';
import { attack, brainWith, kill, ring, rulebookWith, set } from '../support/rulebook';
import { dummy, playSeconds, put, spawnAt } from '../support/stage';

const POLE = { kind: 'pole', x: 0, y: 0, z: 4, radius: 1.5, height: 45 };
const byPole = (options) => ring({ arena: { ...createFlatArena(30), props: [POLE] }, ...options });

/** Of everything that was on stage in that time. */
function greatestHeight(world, seconds, members) {
  let greatest = -1;
  playSeconds(world, seconds, {}, () => {
    for (const entity of world.members[members]) greatest = Math.max(greatest, world.components.Body.y[entity]);
  });
  expect(greatest).toBeGreaterThanOrEqual(0);
  return greatest;
}

test.each(['boomerang', 'stampede', 'decoy', 'patch'])('a %s', (type) => {
  const range = type === 'patch' ? POLE.z : 10;
  const content = contentWithArms({ arm: { rule: 'camera', range, delivery: DELIVERIES[type] } });
  const world = byPole({ content, weapons: ['arm'] });
  dummy(world, 3, 0);
  expect(greatestHeight(world, 1, 'Projectile')).toBeLessThan(2);
});

test('a leaper, the mark that it lands on and those that it summons', () => {
  const leap = attack({ origin: 'target', offset: 4, leapHeight: 3, summons: { enemy: 'spectator', count: 1 } });
  const world = byPole({ content: rulebookWith({ 'enemies/heckler.json': set({ brain: brainWith(leap) }) }) });
  dummy(world, 0, -5, 'heckler');
  expect(greatestHeight(world, 2.5, 'Body')).toBeLessThan(4);
  expect(world.members.Enemy).toHaveLength(2);
});

test('a floater that is held up behind one', () => {
  const brain = { ...brainWith(attack({ range: 0.5 })), isRelentless: true, hoverHeight: 3 };
  const world = byPole({ content: rulebookWith({ 'enemies/heckler.json': set({ brain }) }) });
  put(world, 'heckler', 0, 8);
  expect(greatestHeight(world, 3, 'Enemy')).toBeLessThan(4);
});

test('the loot of one who dies there', () => {
  const world = byPole();
  kill(world, spawnAt(world, 'spectator', POLE.x, POLE.z));
  expect(greatestHeight(world, 0.2, 'Pickup')).toBeLessThan(4);
});
