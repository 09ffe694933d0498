import { Vector3 } from 'three';
import type { CameraTuning } from '../../content/schemas/config/camera';
import { clamp, length2, lerp } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { type ArenaView, groundHeightAt, NO_ENTITY, NO_LAUNCHER, type RunView } from '../../sim/read';
import type { DesiredOrbit } from './orbit';
import { crowdingOf, ease, followedHeight } from './rules';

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

/** From 0 with no Headliner near to 1 with one close by. */
function nearnessOfGiant({ state, components: { Body } }: RunView, feet: Point3, { giant }: CameraTuning): number {
  const entity = state.act.headlinerEntity;
  if (entity === NO_ENTITY) return 0;
  const distance = length2(Body.x[entity] - feet.x, Body.z[entity] - feet.z);
  return clamp((giant.farDistance - distance) / (giant.farDistance - giant.nearDistance), 0, 1);
}

function heightOfHeadliner({ state, components, content }: RunView): number {
  return content.bestiary.list[components.Enemy.kind[state.act.headlinerEntity]].height;
}

function rushOf({ player, content }: RunView): number {
  const { isSliding, isCarried, velocityX, velocityZ } = player.motor;
  if (!isSliding && !isCarried && !player.tricks.ride.isFlying) return 0;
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
  /** From 0 to 1 inside a cannon, eased. */
  private aiming = 0;
  private readonly lead = new Vector3();
  private readonly away = new Vector3();
  private height = 0;
  private lastGroundY = 0;

  constructor(private readonly tuning: CameraTuning) {}

  follow(world: RunView, feet: Point3, deltaSeconds: number, desired: DesiredOrbit): void {
    const { tuning, lead } = this;
    const { motor } = world.player;
    const nearness = nearnessOfGiant(world, feet, tuning);
    const giantHeight = nearness > 0 ? nearness * heightOfHeadliner(world) : 0;
    this.giantHeight = ease(this.giantHeight, giantHeight, tuning.crowdEaseSeconds, deltaSeconds);
    const crowding =
      crowdingOf(countNear(world, feet, tuning.crowdRadius), tuning) * lerp(1, tuning.giant.crowdedShare, nearness);
    this.crowding = ease(this.crowding, crowding, tuning.crowdEaseSeconds, deltaSeconds);

    this.rush = ease(this.rush, rushOf(world), tuning.rush.easeSeconds, deltaSeconds);

    const goalLead = this.awayFromWalls(world.terrain.arena, feet);
    goalLead.x += motor.velocityX * tuning.lookAheadSeconds;
    goalLead.z += motor.velocityZ * tuning.lookAheadSeconds;
    lead.lerp(goalLead, ease(0, 1, tuning.lookAheadEaseSeconds, deltaSeconds));

    if (motor.isGrounded) this.lastGroundY = feet.y;
    const goal = followedHeight(feet.y, this.lastGroundY, tuning);
    const eased = ease(this.height, goal, tuning.heightEaseSeconds, deltaSeconds);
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

  /** So that running along a wall does not scrape the lens on it. */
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
