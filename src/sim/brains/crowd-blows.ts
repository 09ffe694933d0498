// Blows that work through the crowd on its feet: driving it, and passing from body to body.
import type { Blow } from '../../content/schemas/attack';
import { length2 } from '../../core/maths';
import { NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { isPlainBody, steer, SteerRank } from '../rules/steering';
import type { World } from '../state/world';
import { markContains } from './hitbox';

/** Those who stand this near a mark are driven with it, in u. */
const DRIVEN_MARGIN = 0.5;

function findDriven(world: World, mark: number): number[] {
  const { Body, Mark } = world.components;
  return world.crowdGrid
    .find(placeOf(world, mark), Mark.reach[mark] + Mark.width[mark])
    .filter(
      (enemy) => isPlainBody(world, enemy) && markContains(world, mark, Body.x[enemy], Body.z[enemy], DRIVEN_MARGIN),
    );
}

/** Those in a mark stand to attention while it fills, so that they are still there to be driven. */
export function haltCrowd(world: World, mark: number): void {
  const ticks = world.components.Mark.windupTicks[mark];
  for (const enemy of findDriven(world, mark)) steer(world, enemy, SteerRank.surge, 0, 0, ticks);
}

export function driveCrowd(world: World, mark: number, { way, speed }: NonNullable<Blow['drivesCrowd']>): void {
  const { Body, Mark } = world.components;
  for (const enemy of findDriven(world, mark)) {
    const x = way === 'along' ? Body.facingX[mark] : Body.x[enemy] - Body.x[mark];
    const z = way === 'along' ? Body.facingZ[mark] : Body.z[enemy] - Body.z[mark];
    const scale = (way === 'inward' ? -speed : speed) / (length2(x, z) + 1e-6);
    steer(world, enemy, SteerRank.surge, x * scale, z * scale, Mark.activeTicks[mark]);
  }
}

/** Of the bodies within reach of a mark, the one nearest to its player. NO_ENTITY unless it is half a mark nearer. */
export function findNextLink(world: World, mark: number, reach: number): number {
  const { Body, Mark } = world.components;
  const { motor } = world.players[Mark.target[mark]];
  const distanceOf = (entity: number): number => length2(Body.x[entity] - motor.x, Body.z[entity] - motor.z);
  let link = NO_ENTITY;
  let nearest = distanceOf(mark) - Mark.reach[mark] / 2;
  for (const enemy of world.crowdGrid.find(placeOf(world, mark), reach)) {
    if (distanceOf(enemy) >= nearest) continue;
    link = enemy;
    nearest = distanceOf(enemy);
  }
  return link;
}
