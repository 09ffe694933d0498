import type { Crowd } from './crowd';
import { gatherCrowd, hinderCrowd } from './gather';
import { touchLargeBodies } from './large-contacts';
import { touchScenery } from './scenery-contacts';
import { touchSmallBodies } from './small-contacts';
import { stackCrowd } from './stack';
import { walkCrowd } from './walk';

/** Every body reads the same picture of the crowd and then all move, so the order of bodies favours nobody. */
export function moveBodies(crowd: Crowd, highestEntity: number, tick: number, isAnyHindered: boolean): void {
  gatherCrowd(crowd, highestEntity);
  if (isAnyHindered) hinderCrowd(crowd, tick);
  touchSmallBodies(crowd);
  touchLargeBodies(crowd);
  walkCrowd(crowd);
  touchScenery(crowd);
  stackCrowd(crowd);
}
