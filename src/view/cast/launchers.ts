import type { Content } from '../../content/catalog';
import { isReady, launcherAt } from '../../sim/tricks/launcher-spots';
import type { World } from '../../sim/world';
import type { Frame } from '../layer';
import { Figure } from './drawing/figure';
import { FloorSpot } from './drawing/floor-spots';
import type { Studio } from './drawing/studio';
import { ClipIndex } from './models/pose-table';
import type { Moment } from './moment';
import { buildProp, NEAR_RADII, type Prop, SIGHT_RADII } from './prop';

/** Of one kind in view at once. */
const CAPACITY = 64;

export function* buildLaunchers(content: Content, studio: Studio): Generator<void, Launchers> {
  const props: Prop[] = [];
  for (const { model } of content.launchers.list) props.push(yield* buildProp(content, model, studio, CAPACITY));
  return new Launchers(props, studio);
}

function restingClip(world: World, index: number): number {
  const { cannon, isFlying } = world.state.tricks.ride;
  if (cannon === index && !isFlying) return ClipIndex.work;
  return isReady(world, index) ? ClipIndex.idle : ClipIndex.spent;
}

/** Trampolines and human cannons. */
export class Launchers {
  private readonly figure = new Figure();
  private readonly spot = new FloorSpot();

  constructor(
    private readonly props: readonly Prop[],
    private readonly studio: Studio,
  ) {
    this.figure.fadesInTheWay = true;
  }

  draw({ world, camera }: Frame, moment: Moment): void {
    const { figure, spot } = this;
    const { launchers } = world.state.tricks.ride;
    for (let index = 0; index < launchers.length; index++) {
      const place = world.terrain.arena.launcherSpots[index];
      const { id, radius } = launcherAt(world, index);
      const { model, table, near, light } = this.props[world.content.launchers.indexOf(id)];
      figure.x = spot.x = place.x;
      figure.y = spot.y = place.y;
      figure.z = spot.z = place.z;
      figure.scale = radius / model.radius;
      const radiiAway = camera.position.distanceTo(figure) / radius;
      if (radiiAway > SIGHT_RADII || !moment.sees(figure, near.reach * figure.scale)) continue;

      const { heading, threwTick } = launchers[index];
      const sinceThrow = moment.secondsSince(threwTick);
      figure.facingX = Math.sin(heading);
      figure.facingZ = Math.cos(heading);
      figure.row =
        sinceThrow < table.clips[ClipIndex.open].seconds
          ? table.rowAfter(ClipIndex.open, sinceThrow)
          : table.rowAfter(restingClip(world, index), moment.seconds + index);
      (radiiAway < NEAR_RADII ? near : light).add(figure);
      spot.radius = radius * 1.3;
      this.studio.floorSpots.add(spot);
    }
  }
}
