import type { World } from '../world';
import { gatherCrowd } from './gather';
import { integrateCrowd } from './integrate';
import { touchLargeBodies } from './large-contacts';
import { touchSmallBodies } from './small-contacts';

/** Every body reads the same picture of the crowd and then all move, so the order of bodies favours nobody. */
export function moveCrowd(world: World): void {
  gatherCrowd(world);
  touchSmallBodies(world.crowdGrid.small, world.crowdBatch);
  touchLargeBodies(world);
  integrateCrowd(world);
}
