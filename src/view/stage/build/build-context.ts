import type { Random } from '../../../core/random';
import type { ArenaView } from '../../../sim/read';
import type { SceneryDesign } from '../scenery-design';
import type { MeshWriter, Place } from './mesh-writer';
import { onCircle } from './shapes';

/** What every builder of scenery is given. */
export interface BuildContext extends SceneryDesign {
  arena: ArenaView;
  random: Random;
  /** At the middle of the centre ring. */
  writer: MeshWriter;
}

/** A place on a circle round the ring, facing its middle. */
export function facingIn(writer: MeshWriter, radius: number, share: number, y = 0): MeshWriter {
  const [x, z] = onCircle(radius, share);
  return writer.at(x, y, z, Math.atan2(-x, -z));
}

/** A point on a circle round the ring. Seen from inside, a rising share runs to the right. */
export function aroundRing(radius: number, share: number, y: number): Place {
  const [x, z] = onCircle(radius, share);
  return [x, y, z];
}
