import { Color, Vector3 } from 'three';
import type { Point3 } from '../../core/vectors';
import type { Priority } from './pools/instance-pool';

const WHITE = new Color(0xffffff);

/** Where and how an effect plays. Each presenter reuses its own, so playing allocates nothing. */
export class Emitter {
  readonly position = new Vector3();
  /** A unit vector. */
  readonly direction = new Vector3(0, 1, 0);
  /** For the parts that have no colour of their own. */
  colour = WHITE;
  scale = 1;
  opacity = 1;
  /** Below 1, it throws fewer sprites and is over sooner. */
  share = 1;
  delaySeconds = 0;
  priority: Priority = 'decoration';
  /** Which budget its sprites draw on, if it is decoration. */
  spriteBudget: 'sprites' | 'pops' = 'sprites';

  /** Resets every field, at a place. */
  at(place: Point3, priority: Priority = 'decoration'): this {
    this.position.copy(place);
    this.direction.set(0, 1, 0);
    this.colour = WHITE;
    this.scale = this.opacity = this.share = 1;
    this.delaySeconds = 0;
    this.priority = priority;
    this.spriteBudget = 'sprites';
    return this;
  }
}
