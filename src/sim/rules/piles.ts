// Bodies that stand on other bodies.
import { cos, length2, sin } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { Gait } from '../ecs/components';
import type { Tower } from '../state/run';
import type { World, WorldView } from '../state/world';
import { definitionOf } from './enemies';
import { isCarried } from './loads';
import { steer, SteerRank } from './steering';

/** A body this far off the ground is on another, in u. */
const FIRST_LAYER = 0.55;
/** A toppled body leaves at these speeds in u/s: the first two grow with its height, so that the top goes farthest. */
const OUT_SPEED = { least: 4, perHeight: 2.8 };
const UP_SPEED = { least: 3, perHeight: 0.5 };
const SIDEWAYS_SPEED = 3.2;

/** In the air, or on other bodies. */
export function isAloft({ components: { Body, Enemy }, terrain }: WorldView, enemy: number): boolean {
  return (
    Enemy.gait[enemy] === Gait.falling || Body.y[enemy] - terrain.heightAt(Body.x[enemy], Body.z[enemy]) >= FIRST_LAYER
  );
}

/** The members of the crowd round a place whose feet are above it, and who rest or climb on others. */
export function findPiled(world: WorldView, above: Point3, radius: number): number[] {
  const { y } = world.components.Body;
  return world.crowdGrid.find(above, radius, above.y).filter((enemy) => y[enemy] >= above.y && isPiled(world, enemy));
}

export function isPiled(world: WorldView, enemy: number): boolean {
  const { Body, Enemy } = world.components;
  if (Enemy.gait[enemy] === Gait.falling || isCarried(world, enemy) || definitionOf(world, enemy).brain) return false;
  return Body.y[enemy] - world.terrain.heightAt(Body.x[enemy], Body.z[enemy]) >= FIRST_LAYER;
}

/** Throws a pile over toward a heading, and ends any tower that stood there. Returns those who fall. */
export function topple(world: World, foot: Point3, radius: number, heading: number): number[] {
  const { Body, Enemy } = world.components;
  const { act, random } = world.state;
  const fallen = findPiled(world, foot, radius);
  for (const enemy of fallen) {
    const height = Body.y[enemy] - foot.y;
    const out = OUT_SPEED.least + OUT_SPEED.perHeight * height;
    const aside = nextBetween(random.spawns, -SIDEWAYS_SPEED, SIDEWAYS_SPEED);
    Body.velocityX[enemy] = sin(heading) * out + cos(heading) * aside;
    Body.velocityZ[enemy] = cos(heading) * out - sin(heading) * aside;
    Body.velocityY[enemy] = UP_SPEED.least + UP_SPEED.perHeight * height;
    Enemy.gait[enemy] = Gait.falling;
    steer(world, enemy, SteerRank.surge, Body.velocityX[enemy], Body.velocityZ[enemy], ticksOf(0.6));
  }
  for (const tower of act.towers) if (length2(tower.x - foot.x, tower.z - foot.z) <= radius) disband(world, tower);
  return fallen;
}

/** Its members go back to chasing a player. */
export function disband({ state, members, components: { Enemy } }: World, tower: Tower): void {
  state.act.towers = state.act.towers.filter((other) => other !== tower);
  for (const enemy of members.Enemy) {
    if (Enemy.towerRow[enemy] === tower.row) Enemy.towerRow[enemy] = Enemy.sparedUntilTick[enemy] = 0;
  }
}

/** Whoever builds a tower that is still rising has their hands full. */
export function isBuilding({ state, components, content }: WorldView, enemy: number): boolean {
  const tower = state.act.towers.find(({ row }) => row === components.Enemy.towerRow[enemy]);
  return tower !== undefined && state.tick - tower.tick < ticksOf(content.config.crowd.towers.riseSeconds);
}
