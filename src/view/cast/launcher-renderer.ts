import type { Content } from '../../content/catalog';
import type { Launcher } from '../../content/schemas/launcher';
import { isLauncherReady, launcherAt, type RunView } from '../../sim/read';
import type { Frame } from '../layer';
import type { BakedModels } from '../loading/baked-models';
import type { AnimationClock } from './animation-clock';
import type { Beacons, Beam } from './drawing/beacons';
import { FloorSpot } from './drawing/floor-spots';
import { ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { type Hangings, trapezeAngleAfter } from './hangings';
import { ClipIndex } from './models/pose-table';
import { beamOf, buildPropModel, NEAR_RADII, type PropModel, SIGHT_RADII } from './prop-model';

/** Of one kind in view at once. */
const CAPACITY = 64;

interface LauncherKind extends PropModel {
  beam: Beam | undefined;
}

export function* buildLauncherKind(
  content: Content,
  { model, radius }: Launcher,
  batches: ModelBatches,
): Generator<void, LauncherKind> {
  const prop = yield* buildPropModel(content, model, batches, CAPACITY);
  return { ...prop, beam: beamOf(prop.model, radius * 0.4) };
}

function restingClip(world: RunView, index: number): number {
  if (world.players.some(({ tricks: { ride } }) => ride.cannon === index && !ride.isFlying)) return ClipIndex.work;
  return isLauncherReady(world, world.player, index) ? ClipIndex.idle : ClipIndex.spent;
}

/** Draws trampolines, human cannons and trapezes. */
export class LauncherRenderer {
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();

  constructor(
    private readonly props: BakedModels<Launcher, LauncherKind>,
    private readonly batches: ModelBatches,
    private readonly beacons: Beacons,
    private readonly hangings: Hangings,
  ) {
    this.instance.fadesInTheWay = true;
  }

  draw({ world, camera, mode }: Frame, clock: AnimationClock): void {
    const { instance, spot } = this;
    const { launchers } = world.state.act;
    for (let index = 0; index < launchers.length; index++) {
      const place = world.terrain.arena.launcherSpots[index];
      const { id, radius, launch } = launcherAt(world, index);
      const { model, table, near, light, beam } = this.props.at(world.content.launchers.indexOf(id));
      instance.x = spot.x = place.x;
      instance.y = spot.y = place.y;
      instance.z = spot.z = place.z;
      instance.scale = radius / model.radius;
      instance.pitch = 0;
      const { heading, threwTick } = launchers[index];
      const sinceThrow = clock.secondsSince(threwTick);
      if (launch.type === 'trapeze') {
        const { arena } = world.terrain;
        const isReady = isLauncherReady(world, world.player, index);
        this.hangings.markFloor(place, arena, radius, isReady ? 1 : 0);
        if (beam && isReady && mode === 'play') this.beacons.add(place, beam, 1, true);
        this.hangings.swing(instance, arena, launch, radius, heading, trapezeAngleAfter(launch, sinceThrow));
      }
      const radiiAway = camera.position.distanceTo(instance) / radius;
      if (radiiAway > SIGHT_RADII || !this.batches.frustum.intersectsSphere(instance, near.reach * instance.scale))
        continue;

      instance.facingX = Math.sin(heading);
      instance.facingZ = Math.cos(heading);
      instance.row =
        sinceThrow < table.clips[ClipIndex.open].seconds
          ? table.rowAfter(ClipIndex.open, sinceThrow)
          : table.rowAfter(restingClip(world, index), clock.seconds + index);
      (radiiAway < NEAR_RADII ? near : light).add(instance);
      if (launch.type === 'trapeze') continue;
      spot.radius = radius * 1.3;
      this.batches.floorSpots.add(spot);
    }
  }
}
