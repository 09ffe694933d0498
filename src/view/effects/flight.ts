import { Color, Vector3 } from 'three';
import type { Priority } from './pools/instance-pool';

/** A thing in the air, as it is in this frame. */
export class Flight {
  readonly position = new Vector3();
  /** In u/s. */
  readonly velocity = new Vector3();
  /** Where its present stretch began. A trail reaches back no farther. */
  readonly origin = new Vector3();
  /** Of its hitbox. */
  radius = 1;
  /** Enlarges what is not the hitbox. */
  growth = 1;
  colour = new Color();
  opacity = 1;
  priority: Priority = 'decoration';
  /** The way that an upright one faces. */
  heading = 0;
  /** Added to its spin, in radians. */
  roll = 0;
  /** Its ribbon is remembered under these. One that is no entity has no ribbon. */
  entity = 0;
  serial = 0;
}
