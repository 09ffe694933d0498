import { hinderCrowd } from '../combat/ailments';
import type { World } from '../world';
import { gatherCrowd } from './gather';
import { touchLargeBodies } from './large-contacts';
import { touchScenery } from './scenery-contacts';
import { touchSmallBodies } from './small-contacts';
import { stackCrowd } from './stack';
import { walkCrowd } from './walk';

/** Every body reads the same picture of the crowd and then all move, so the order of bodies favours nobody. */
export function moveCrowd(world: World): void {
  gatherCrowd(world);
  hinderCrowd(world);
  touchSmallBodies(world);
  touchLargeBodies(world);
  walkCrowd(world);
  touchScenery(world);
  stackCrowd(world);
}
