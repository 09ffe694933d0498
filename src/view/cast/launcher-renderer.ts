import type { Content } from '../../content/catalog';
import { isLauncherReady, launcherAt, type RunView } from '../../sim/read';
import type { Frame } from '../layer';
import type { AnimationClock } from './animation-clock';
import { FloorSpot } from './drawing/floor-spots';
import { ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { ClipIndex } from './models/pose-table';
import { buildPropModel, NEAR_RADII, type PropModel, SIGHT_RADII } from './prop-model';

/** Of one kind in view at once. */
const CAPACITY = 64;

export function* buildLaunchers(content: Content, batches: ModelBatches): Generator<void, LauncherRenderer> {
  const props: PropModel[] = [];
  for (const { model } of content.launchers.list) props.push(yield* buildPropModel(content, model, batches, CAPACITY));
  return new LauncherRenderer(props, batches);
}

function restingClip(world: RunView, index: number): number {
  const { cannon, isFlying } = world.player.tricks.ride;
  if (cannon === index && !isFlying) return ClipIndex.work;
  return isLauncherReady(world, world.player, index) ? ClipIndex.idle : ClipIndex.spent;
}

/** Draws trampolines and human cannons. */
export class LauncherRenderer {
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();

  constructor(
    private readonly props: readonly PropModel[],
    private readonly batches: ModelBatches,
  ) {
    this.instance.fadesInTheWay = true;
  }

  draw({ world, camera }: Frame, clock: AnimationClock): void {
    const { instance, spot } = this;
    const { launchers } = world.state.act;
    for (let index = 0; index < launchers.length; index++) {
      const place = world.terrain.arena.launcherSpots[index];
      const { id, radius } = launcherAt(world, index);
      const { model, table, near, light } = this.props[world.content.launchers.indexOf(id)];
      instance.x = spot.x = place.x;
      instance.y = spot.y = place.y;
      instance.z = spot.z = place.z;
      instance.scale = radius / model.radius;
      const radiiAway = camera.position.distanceTo(instance) / radius;
      if (radiiAway > SIGHT_RADII || !this.batches.frustum.intersectsSphere(instance, near.reach * instance.scale))
        continue;

      const { heading, threwTick } = launchers[index];
      const sinceThrow = clock.secondsSince(threwTick);
      instance.facingX = Math.sin(heading);
      instance.facingZ = Math.cos(heading);
      instance.row =
        sinceThrow < table.clips[ClipIndex.open].seconds
          ? table.rowAfter(ClipIndex.open, sinceThrow)
          : table.rowAfter(restingClip(world, index), clock.seconds + index);
      (radiiAway < NEAR_RADII ? near : light).add(instance);
      spot.radius = radius * 1.3;
      this.batches.floorSpots.add(spot);
    }
  }
}
