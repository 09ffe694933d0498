import type { Content } from '../../content/catalog';
import { MAX_FANS } from '../../content/weapon-needs';
import { length2, lerp } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { MAX_PLAYERS } from '../../sim/read';
import type { Frame } from '../layer';
import type { BakedModels } from '../loading/baked-models';
import type { AnimationClock } from './animation-clock';
import { FloorSpot } from './drawing/floor-spots';
import { ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { ClipIndex } from './models/pose-table';
import { buildPropModel, type PropModel } from './prop-model';

/** In u/s. */
const WALKING_SPEED = 1;
/** A fan shrinks away over its last ticks. */
const LEAVING_TICKS = 14;
const GOLDEN_SHARE = 0.618034;
/** It takes the light mesh from this far, in u. */
const NEAR_DISTANCE = 24;

interface FanKind {
  readonly model: string;
}

function fanModelOf(content: Content, { delivery, look }: Content['arms']['list'][number]): string | undefined {
  return delivery.type === 'recruit' ? content['weapon-looks'].get(look).fan : undefined;
}

export function listFanKinds(content: Content): FanKind[] {
  const models = new Set(content.arms.list.flatMap((arm) => fanModelOf(content, arm) ?? []));
  return [...models].map((model) => ({ model }));
}

export function buildFan(content: Content, { model }: FanKind, batches: ModelBatches): Generator<void, PropModel> {
  return buildPropModel(content, model, batches, MAX_FANS * MAX_PLAYERS);
}

/** Draws the fans who fight for a Performer. Unlike an enemy, each stands in a pale ring. */
export class FanRenderer {
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();
  /** -1 for an arm that has no fans. */
  private readonly kindsByArm: readonly number[];

  constructor(
    content: Content,
    private readonly props: BakedModels<FanKind, PropModel>,
    private readonly batches: ModelBatches,
  ) {
    this.kindsByArm = content.arms.list.map((arm) =>
      props.things.findIndex(({ model }) => model === fanModelOf(content, arm)),
    );
    this.spot.landingRing = 1;
  }

  draw({ world, alpha, camera }: Frame, clock: AnimationClock): void {
    const { instance, spot } = this;
    const { Body, Projectile } = world.components;
    for (let i = 0; i < world.members.Projectile.length; i++) {
      const fan = world.members.Projectile[i];
      const kind = this.kindsByArm[Projectile.weapon[fan]];
      if (kind < 0) continue;
      const { model, table, near, light } = this.props.at(kind);
      instance.x = spot.x = lerp(Body.previousX[fan], Body.x[fan], alpha);
      instance.y = spot.y = lerp(Body.previousY[fan], Body.y[fan], alpha) - Body.radius[fan];
      instance.z = spot.z = lerp(Body.previousZ[fan], Body.z[fan], alpha);
      instance.scale = Math.min(1, Projectile.ticksLeft[fan] / LEAVING_TICKS);
      if (!this.batches.frustum.intersectsSphere(instance, near.reach)) continue;
      instance.facingX = Body.facingX[fan];
      instance.facingZ = Body.facingZ[fan];
      instance.seed = (Body.serial[fan] * GOLDEN_SHARE) % 1;
      instance.look = Body.serial[fan] % model.looks;
      const seconds = secondsOf(clock.tick - Body.bornTick[fan]);
      const isWalking = length2(Body.velocityX[fan], Body.velocityZ[fan]) > WALKING_SPEED;
      const clip = Projectile.activeTicks[fan] > 0 ? ClipIndex.work : isWalking ? ClipIndex.walk : ClipIndex.showOff;
      instance.row = table.rowAfter(clock.isOver ? ClipIndex.clap : clip, seconds);
      (camera.position.distanceTo(instance) < NEAR_DISTANCE ? near : light).add(instance);
      spot.radius = 1.5 * model.radius * instance.scale;
      this.batches.floorSpots.add(spot);
    }
  }
}
