import { ReusedPoint } from '../../core/vectors';
import type { Terrain } from '../arena/terrain';

/** The wall is sampled this far past the contact, so that the sample is inside it. */
const SAMPLE_DEPTH = 0.05;

export type ClimbDecision = 'climb' | 'nothing-higher' | 'barrier';
/** Of being stopped by scenery. With any of the first three, no height is sampled. */
export type ContactOutcome = 'no-climber' | 'glancing' | 'goes-round' | ClimbDecision;

/** The question "is there a wall to climb here?", and the answer with its working shown. */
export class ClimbCheck {
  x = 0;
  y = 0;
  z = 0;
  radius = 0;
  /** A unit vector: the way it is pressing. */
  headingX = 0;
  headingZ = 1;
  contactX = 0;
  contactZ = 0;
  /** A contact farther than this from the body's edge cannot be real. */
  tolerance = 0;

  isContactTrusted = false;
  /** The place sampled, and the height found there. */
  readonly sample = new ReusedPoint();
  decision: ClimbDecision = 'nothing-higher';
}

/** Reads the height at the body's own contact point, so a ramp's side gives the ramp's height there. */
export function checkClimb(terrain: Terrain, check: ClimbCheck): void {
  const { sample } = check;
  const dx = check.contactX - check.x;
  const dz = check.contactZ - check.z;
  const limit = check.radius + check.tolerance;
  check.isContactTrusted = dx * dx + dz * dz <= limit * limit;
  const startX = check.isContactTrusted ? check.contactX : check.x + check.headingX * check.radius;
  const startZ = check.isContactTrusted ? check.contactZ : check.z + check.headingZ * check.radius;
  sample.x = startX + check.headingX * SAMPLE_DEPTH;
  sample.z = startZ + check.headingZ * SAMPLE_DEPTH;
  terrain.dropOntoSurface(sample);
  const barrier = terrain.arena.radius;
  if (sample.x * sample.x + sample.z * sample.z >= barrier * barrier) check.decision = 'barrier';
  else check.decision = sample.y > check.y ? 'climb' : 'nothing-higher';
}
