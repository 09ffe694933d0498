import { Vector3 } from 'three';
import type { CameraTuning } from '../../content/schemas/config/camera';
import { clamp, length2, lerp } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { type ArenaView, groundHeightAt, NO_LAUNCHER, type RunView } from '../../sim/read';
import { ease } from '../ease';
import type { Subject } from './framing';
import type { DesiredOrbit } from './orbit';
import { crowdingOf, followedHeight } from './rules';

/** The pitch moves slowly, so it is enough to count a share of a large crowd. */
const MAX_COUNTED = 1200;

function countNear({ members, components }: RunView, place: Point3, radius: number): number {
  const { x, z } = components.Body;
  const stride = Math.ceil(members.Enemy.length / MAX_COUNTED);
  let count = 0;
  for (let i = 0; i < members.Enemy.length; i += stride) {
    const dx = x[members.Enemy[i]] - place.x;
    const dz = z[members.Enemy[i]] - place.z;
    if (dx * dx + dz * dz < radius * radius) count += stride;
  }
  return count;
}

function rushOf({ player, content }: RunView): number {
  const { isSliding, isCarried, velocityX, velocityZ } = player.motor;
  const { isFlying, trapeze } = player.tricks.ride;
  if (!isSliding && !isCarried && !isFlying && trapeze === NO_LAUNCHER) return 0;
  const { speed, slide } = content.config.movement;
  return clamp((length2(velocityX, velocityZ) - speed) / Math.max(1, slide.maxSpeed - speed), 0, 1);
}

/** Tracks the point that the camera orbits: ahead of the Performer's run, and steady through jumps. */
export class PivotTracker {
  /** From 0 to 1, eased. */
  crowding = 0;
  /** The height of the Headliner to make room for, eased. */
  giantHeight = 0;
  /** From 0 at a run to 1 at the fastest slide or in a cannon's flight, eased. */
  rush = 0;
  /** From 0 to 1 on the heads of the crowd, eased. */
  surfing = 0;
  /** From 0 to 1 inside a cannon, eased. */
  private aiming = 0;
  private readonly lead = new Vector3();
  private readonly away = new Vector3();
  private height = 0;
  private lastGroundY = 0;

  constructor(private readonly tuning: CameraTuning) {}

  follow(world: RunView, feet: Point3, subject: Subject, deltaSeconds: number, desired: DesiredOrbit): void {
    const { tuning, lead } = this;
    const { motor } = world.player;
    const nearness = subject.isGiant ? subject.weight : 0;
    const giantHeight = nearness * subject.height;
    this.giantHeight = ease(this.giantHeight, giantHeight, tuning.crowdEaseSeconds, deltaSeconds);
    const crowding =
      crowdingOf(countNear(world, feet, tuning.crowdRadius), tuning) * lerp(1, tuning.giant.crowdedShare, nearness);
    this.crowding = ease(this.crowding, crowding, tuning.crowdEaseSeconds, deltaSeconds);

    this.rush = ease(this.rush, rushOf(world), tuning.rush.easeSeconds, deltaSeconds);

    const goalLead = this.awayFromWalls(world.terrain.arena, feet);
    goalLead.x += motor.velocityX * tuning.lookAheadSeconds;
    goalLead.z += motor.velocityZ * tuning.lookAheadSeconds;
    lead.lerp(goalLead, ease(0, 1, tuning.lookAheadEaseSeconds, deltaSeconds));

    this.surfing = ease(this.surfing, Number(motor.isSurfing), tuning.surf.easeSeconds, deltaSeconds);
    if (motor.isGrounded || motor.isSurfing) this.lastGroundY = feet.y;
    const goal = followedHeight(feet.y, this.lastGroundY, tuning);
    const eased = ease(
      this.height,
      goal,
      lerp(tuning.heightEaseSeconds, tuning.surf.heightEaseSeconds, this.surfing),
      deltaSeconds,
    );
    this.height = clamp(eased, feet.y - tuning.maxHeightLag, feet.y + tuning.maxHeightLag);

    desired.anchor.set(feet.x, feet.y + tuning.pivotHeight / 2, feet.z);
    const lift = tuning.pivotHeight + this.giantHeight * tuning.giant.liftPerHeight;
    desired.pivot.set(feet.x + lead.x, this.height + lift, feet.z + lead.z);
    this.lookPastCannon(world, deltaSeconds, desired.pivot);
  }

  /** From straight behind, the arc is a mere line and the Performer hides where it ends. */
  private lookPastCannon({ player }: RunView, deltaSeconds: number, pivot: Vector3): void {
    const { aside, lift, easeSeconds } = this.tuning.cannonAim;
    const { cannon, isFlying } = player.tricks.ride;
    const { aimHeading } = player;
    this.aiming = ease(this.aiming, Number(cannon !== NO_LAUNCHER && !isFlying), easeSeconds, deltaSeconds);
    pivot.x -= Math.cos(aimHeading) * aside * this.aiming;
    pivot.y += lift * this.aiming;
    pivot.z += Math.sin(aimHeading) * aside * this.aiming;
  }

  /** So that a wall beside the Performer takes less of the picture. */
  private awayFromWalls(arena: ArenaView, feet: Point3): Vector3 {
    const { wallShyness, pivotHeight } = this.tuning;
    const { x, y, z } = feet;
    const reach = wallShyness * 1.5;
    const head = y + pivotHeight;
    const awayX =
      Number(groundHeightAt(arena, x - reach, z) > head) - Number(groundHeightAt(arena, x + reach, z) > head);
    const awayZ =
      Number(groundHeightAt(arena, x, z - reach) > head) - Number(groundHeightAt(arena, x, z + reach) > head);
    return this.away.set(awayX * wallShyness, 0, awayZ * wallShyness);
  }
}
