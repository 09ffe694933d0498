import type { Mix } from '../../content/schemas/config/mix';
import { clamp, length2, length3 } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import type { Placement } from '../service/sound-service';

/** Sounds nearer than this, in u, are panned less. */
const SURROUND_DISTANCE = 3;

/** Gives the volume and pan of a place. It stands at the Performer and faces the way that the camera does. */
export class Listener {
  private x = 0;
  private y = 0;
  private z = 0;
  private rightX = -1;
  private rightZ = 0;
  private readonly placement: Placement = { volume: 1, pan: 0 };

  constructor(private readonly mix: Mix) {}

  moveTo({ x, y, z }: Point3, heading: number): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.rightX = -Math.cos(heading);
    this.rightZ = Math.sin(heading);
  }

  distanceTo(x: number, y: number, z: number): number {
    return length3(x - this.x, y - this.y, z - this.z);
  }

  panOf(x: number, z: number): number {
    const rightward = (x - this.x) * this.rightX + (z - this.z) * this.rightZ;
    return (this.mix.maxPan * rightward) / Math.max(length2(x - this.x, z - this.z), SURROUND_DISTANCE);
  }

  /** The result is reused by the next call. */
  place({ x, y, z }: Point3, reach: 'near' | 'far'): Placement {
    const { fullVolumeDistance, silentDistance, farVolume } = this.mix;
    const distance = Math.max(this.distanceTo(x, y, z), fullVolumeDistance);
    const fade = clamp((silentDistance - distance) / (silentDistance - fullVolumeDistance), 0, 1);
    const volume = fade * Math.sqrt(fullVolumeDistance / distance);
    this.placement.volume = reach === 'far' ? Math.max(volume, farVolume) : volume;
    this.placement.pan = this.panOf(x, z);
    return this.placement;
  }
}
