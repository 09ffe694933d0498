import type { Content } from '../../content/catalog';
import type { Enemy } from '../../content/schemas/enemy';
import { clamp, lerp, wrapAngle } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { bodiesDue, Gait, hasCarrier, loadOf, loadSizeOf, shapeOf } from '../../sim/read';
import { ease } from '../ease';
import type { Frame } from '../layer';
import type { BakedModels } from '../loading/baked-models';
import type { AnimationClock } from './animation-clock';
import type { CrowdKind } from './crowd/crowd-kinds';
import { FloorSpot } from './drawing/floor-spots';
import { createPoseTexture, type ModelBatch, ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { MODEL_HOOKS } from './drawing/model-shader';
import type { AnimatedEnemy, EnemyAnimator } from './enemy-animator';
import { buildMesh, DETAILS } from './models/mesh-builder';
import { ClipIndex, type PoseTable } from './models/pose-table';
import { bakeRig } from './models/rig';
import { findSeats } from './models/seats';
import { Riders } from './riders';

const MOST_AT_ONCE = 8;
/** Hit many times a second, it glows softly and at most twice a second, well under the rate that counts as a strobe. */
const GLOW_GAP_SECONDS = 0.5;
const GLOW_SECONDS = 0.3;
/** An understudy is paler than the real Headliner. */
const UNDERSTUDY_WASH = 0.25;
const GLOW_WASH = 0.1;
const TURN_RATE = 9;
const PERCH_EASE_SECONDS = 0.14;
const DEATH_FADE_SECONDS = 0.2;

/** Draws one kind of Headliner, always in full detail, until its death clip ends. */
export class HeadlinerRenderer implements AnimatedEnemy {
  readonly hasBrain = true;
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();
  private readonly headingsBySerial = new Map<number, number>();
  private readonly perchesBySerial = new Map<number, { ahead: number; up: number }>();
  /** Of the one last drawn. */
  private perch = { ahead: 0, up: 0 };
  private glowSeconds = -Infinity;
  /** Where the last one was drawn, and when it died. */
  private readonly corpse = new ModelInstance();
  private deathSeconds = -Infinity;

  constructor(
    readonly enemy: Enemy,
    readonly table: PoseTable,
    private readonly batch: ModelBatch,
    private readonly build: { scale: number; height: number; looks: number },
    private readonly riders: Riders | undefined,
    private readonly batches: ModelBatches,
  ) {
    this.instance.fadesInTheWay = true;
    this.instance.scale = build.scale;
    this.spot.radius = enemy.radius * 1.5;
  }

  reset(): void {
    this.glowSeconds = this.deathSeconds = -Infinity;
    this.headingsBySerial.clear();
    this.perchesBySerial.clear();
  }

  draw(frame: Frame, clock: AnimationClock, animator: EnemyAnimator): void {
    const { members, components, content, events } = frame.world;
    const kind = content.bestiary.indexOf(this.enemy.id);
    for (const event of events) {
      const hasFallen = event.type === 'headliner-defeated' && event.enemy === this.enemy.id;
      if (hasFallen && this.headingsBySerial.size > 0) this.die(event, clock);
    }
    for (let i = 0; i < members.Brain.length; i++) {
      const entity = members.Brain[i];
      if (components.Enemy.kind[entity] === kind) this.drawLiving(entity, frame, clock, animator);
    }
    const sinceDeath = clock.seconds - this.deathSeconds;
    const deathShare = sinceDeath / this.table.clips[ClipIndex.death].seconds;
    if (deathShare >= 1) return;
    this.corpse.row = this.table.rowAt(ClipIndex.death, deathShare);
    this.corpse.formerShare = Math.max(0, 1 - sinceDeath / DEATH_FADE_SECONDS);
    this.show(this.corpse, -deathShare, clock);
  }

  /** The instance last drawn may have been an understudy, so the place comes from the event. */
  private die({ x, y, z }: Point3, clock: AnimationClock): void {
    Object.assign(this.corpse, this.instance, {
      x,
      y: y + this.perch.up,
      z,
      formerRow: Math.round(this.instance.row),
      wash: 0,
    });
    this.deathSeconds = clock.seconds;
  }

  private drawLiving(entity: number, frame: Frame, clock: AnimationClock, animator: EnemyAnimator): void {
    const { world, alpha, settings } = frame;
    const { Body, Enemy } = world.components;
    const { instance } = this;
    instance.x = lerp(Body.previousX[entity], Body.x[entity], alpha);
    instance.y = lerp(Body.previousY[entity], Body.y[entity], alpha);
    instance.z = lerp(Body.previousZ[entity], Body.z[entity], alpha);
    if (Enemy.gait[entity] === Gait.emerging) {
      const risen = clamp(
        clock.secondsSince(Enemy.emergeTick[entity]) / world.content.config.crowd.emergeSeconds,
        0,
        1,
      );
      instance.y -= this.build.height * (1 - risen) * (1 - risen);
    }
    const wanted = Math.atan2(Body.facingX[entity], Body.facingZ[entity]);
    const last = this.headingsBySerial.get(Body.serial[entity]) ?? wanted;
    const heading = wanted + wrapAngle(last - wanted) * Math.exp(-TURN_RATE * clock.deltaSeconds);
    this.headingsBySerial.set(Body.serial[entity], heading);
    instance.facingX = Math.sin(heading);
    instance.facingZ = Math.cos(heading);

    this.mount(entity, frame, clock);

    const wasJustHit = clock.secondsSince(Enemy.lastHitTick[entity]) < 0.1;
    if (wasJustHit && clock.seconds - this.glowSeconds >= GLOW_GAP_SECONDS) this.glowSeconds = clock.seconds;
    const glow = Math.sin(Math.PI * Math.sqrt(Math.min(1, (clock.seconds - this.glowSeconds) / GLOW_SECONDS)));
    const { headlinersArrived, headlinerEntity } = world.state.act;
    const isUnderstudy = headlinersArrived > 0 && entity !== headlinerEntity;
    instance.wash = GLOW_WASH * glow * settings.flashes + (isUnderstudy ? UNDERSTUDY_WASH : 0);
    instance.scale = this.build.scale * (1 + 0.02 * glow);
    instance.look = Math.min(world.components.Brain.phaseIndex[entity], this.build.looks - 1);
    animator.pose(instance, this, entity, frame);
    this.show(instance, clamp(Enemy.health[entity] / Enemy.maxHealth[entity], 0, 1), clock);
  }

  /** One that is built from the crowd rides on it. */
  private mount(entity: number, { world }: Frame, { deltaSeconds }: AnimationClock): void {
    const { instance } = this;
    const load = loadOf(world, entity);
    const serial = world.components.Body.serial[entity];
    this.perch = this.perchesBySerial.get(serial) ?? { ahead: 0, up: 0 };
    if (!load || !hasCarrier(world, load)) return;
    const { perch } = this;
    const [ahead, up] = shapeOf(world, load).perch;
    const size = (loadSizeOf(world, entity) * load.bodies.length) / Math.max(1, bodiesDue(world, load));
    perch.ahead = ease(perch.ahead, ahead * size, PERCH_EASE_SECONDS, deltaSeconds);
    perch.up = ease(perch.up, up * size, PERCH_EASE_SECONDS, deltaSeconds);
    this.perchesBySerial.set(serial, perch);
    instance.x += Math.sin(load.heading) * perch.ahead;
    instance.y += perch.up;
    instance.z += Math.cos(load.heading) * perch.ahead;
  }

  private show(instance: ModelInstance, healthShare: number, clock: AnimationClock): void {
    if (!this.batches.frustum.intersectsSphere(instance, this.batch.reach * instance.scale)) return;
    this.batch.add(instance);
    this.riders?.draw(instance, healthShare, clock.seconds);
    const { spot } = this;
    spot.x = instance.x;
    spot.y = instance.y;
    spot.z = instance.z;
    spot.shadow = Math.min(1, 1 + healthShare);
    this.batches.floorSpots.add(spot);
  }
}

export function* buildHeadliner(
  content: Content,
  enemy: Enemy,
  batches: ModelBatches,
  crowdKinds: BakedModels<Enemy, CrowdKind>,
): Generator<void, HeadlinerRenderer> {
  const { model, bones, table } = yield* bakeRig(content, enemy.model);
  const mesh = yield* buildMesh(model, bones, DETAILS.showpiece);
  const batch = batches.createBatch(model, mesh, createPoseTexture(table.rows, table.rowFloats), MOST_AT_ONCE, {
    ...MODEL_HOOKS,
    subject: 'headliner',
  });
  batch.mesh.castShadow = true;
  const riderIndex = crowdKinds.things.findIndex(({ id }) => id === model.riders?.enemy);
  const riderKind = riderIndex < 0 ? undefined : yield* crowdKinds.bakeAt(riderIndex);
  const riders = model.riders && riderKind && new Riders(model.riders, yield* findSeats(bones), riderKind, table);
  const scale = enemy.radius / model.radius;
  return new HeadlinerRenderer(
    enemy,
    table,
    batch,
    { scale, height: mesh.bounds.max.y * scale, looks: model.looks },
    riders,
    batches,
  );
}
