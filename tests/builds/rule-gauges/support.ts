// For each rule that a perk can change, a gauge has a way to measure it in play. Its `promise` gives the measure with a
// change of `n`, from that without it. Its `slack` is the share by which that may be off.
import { playWhile, put } from '../../support/stage';
import { hitWithWeapon } from '../support';

export const JUMP = { jumpPressed: true, jumpHeld: true };

export const scaled = (was, n) => was * (1 + n / 100);
export const inverse = (was, n) => was / (1 + n / 100);
export const reduced = (was, n) => scaled(was, -n);
export const added = (was, n) => was + n;

export function ticksWhile(world, goesOn, command = {}) {
  const { tick } = world.state;
  playWhile(world, goesOn, command);
  return world.state.tick - tick;
}

export function damageTo(world, enemy) {
  const before = world.components.Enemy.health[enemy];
  hitWithWeapon(world, enemy);
  return before - world.components.Enemy.health[enemy];
}

export const sturdy = (world, x, z) =>
  put(world, 'spectator', x, z, { speed: 0, strength: 0, health: 1000, maxHealth: 1000 });
