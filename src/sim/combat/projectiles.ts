import type { World } from '../world';
import { flyShell, flyShot } from './ballistics';
import { flyBoomerang } from './deliveries/boomerang';
import { playDecoy } from './deliveries/decoy';
import { circle } from './deliveries/orbit';
import { pulsePatch } from './deliveries/patch';
import { runStampede } from './deliveries/stampede';
import { followSwing } from './deliveries/swing';

/** Whatever a delivery leaves in the world is a projectile, even if it lies still. */
export function flyProjectiles(world: World): void {
  const { Body, Projectile } = world.components;
  const shots = world.members.Projectile;
  for (let i = 0; i < shots.length; i++) {
    const shot = shots[i];
    Body.previousX[shot] = Body.x[shot];
    Body.previousY[shot] = Body.y[shot];
    Body.previousZ[shot] = Body.z[shot];
    Projectile.ticksLeft[shot]--;
    if (!goesOn(world, shot) || Projectile.ticksLeft[shot] <= 0) world.entities.removeLater(shot);
  }
}

function goesOn(world: World, shot: number): boolean {
  const { delivery } = world.content.arms.list[world.components.Projectile.weapon[shot]];
  switch (delivery.type) {
    case 'shot':
      return flyShot(world, shot, delivery);
    case 'lob':
      return flyShell(world, shot);
    case 'stampede':
      return runStampede(world, shot);
    case 'boomerang':
      flyBoomerang(world, shot);
      return true;
    case 'orbit':
      circle(world, shot);
      return true;
    case 'swing':
      followSwing(world, shot, delivery);
      return true;
    case 'decoy':
      playDecoy(world, shot, delivery);
      return true;
    case 'patch':
      pulsePatch(world, shot, delivery);
      return true;
    case 'beam':
    case 'burst':
      // Only in a save from before the weapon's delivery was edited.
      return false;
  }
}
