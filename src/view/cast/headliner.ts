import type { Content } from '../../content/catalog';
import type { Enemy } from '../../content/schemas/enemy';
import { clamp, lerp, wrapAngle } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { Gait } from '../../sim/components';
import type { Frame } from '../layer';
import { buildMesh, DETAILS } from './models/mesh-builder';
import { ClipIndex, type PoseTable } from './models/pose-table';
import { bakeRig } from './models/rig';
import { findSeats } from './models/seats';
import type { CrowdKind } from './crowd/crowd-kinds';
import { Figure } from './drawing/figure';
import { createPoseTexture, type FigureBatch } from './drawing/figure-batch';
import { FloorSpot } from './drawing/floor-spots';
import type { Studio } from './drawing/studio';
import type { Actor, EnemyActing } from './enemy-acting';
import type { Moment } from './moment';
import { Riders } from './riders';

const MOST_AT_ONCE = 8;
/** Hit many times a second, it glows softly and at most twice a second, well under the rate that counts as a strobe. */
const GLOW_GAP_SECONDS = 0.5;
const GLOW_SECONDS = 0.3;
/** An understudy is paler than the star, whose death alone ends the fight. */
const UNDERSTUDY_WASH = 0.25;
const GLOW_WASH = 0.2;
const TURN_RATE = 9;
const DEATH_FADE_SECONDS = 0.2;

/** One kind of Headliner: always in full detail, and on stage until its death has been played out. */
export class Headliner implements Actor {
  private readonly figure = new Figure();
  private readonly spot = new FloorSpot();
  private readonly headingsBySerial = new Map<number, number>();
  private glowSeconds = -Infinity;
  /** Where the last one was drawn, and when it died. */
  private readonly corpse = new Figure();
  private deathSeconds = -Infinity;

  constructor(
    readonly enemy: Enemy,
    readonly table: PoseTable,
    private readonly batch: FigureBatch,
    private readonly build: { scale: number; height: number; looks: number },
    private readonly riders: Riders | undefined,
    private readonly studio: Studio,
  ) {
    this.figure.fadesInTheWay = true;
    this.figure.scale = build.scale;
    this.spot.radius = enemy.radius * 1.5;
  }

  reset(): void {
    this.glowSeconds = this.deathSeconds = -Infinity;
    this.headingsBySerial.clear();
  }

  draw(frame: Frame, moment: Moment, acting: EnemyActing): void {
    const { members, components, content, events } = frame.world;
    const kind = content.bestiary.indexOf(this.enemy.id);
    for (let i = 0; i < events.count; i++) {
      const event = events.records[i];
      const hasFallen = event.type === 'headliner-defeated' && event.id === this.enemy.id;
      if (hasFallen && this.headingsBySerial.size > 0) this.die(event, moment);
    }
    for (let i = 0; i < members.Brain.length; i++) {
      const entity = members.Brain[i];
      if (components.Enemy.kind[entity] === kind) this.drawLiving(entity, frame, moment, acting);
    }
    const sinceDeath = moment.seconds - this.deathSeconds;
    const deathShare = sinceDeath / this.table.clips[ClipIndex.death].seconds;
    if (deathShare >= 1) return;
    this.corpse.row = this.table.rowAt(ClipIndex.death, deathShare);
    this.corpse.formerShare = Math.max(0, 1 - sinceDeath / DEATH_FADE_SECONDS);
    this.show(this.corpse, -deathShare, moment);
  }

  /** The figure last drawn may have been an understudy, who stands elsewhere. */
  private die({ x, y, z }: Point3, moment: Moment): void {
    Object.assign(this.corpse, this.figure, { x, y, z, formerRow: Math.round(this.figure.row), wash: 0 });
    this.deathSeconds = moment.seconds;
  }

  private drawLiving(entity: number, frame: Frame, moment: Moment, acting: EnemyActing): void {
    const { world, alpha, settings } = frame;
    const { Body, Enemy } = world.components;
    const { figure } = this;
    figure.x = lerp(Body.previousX[entity], Body.x[entity], alpha);
    figure.y = lerp(Body.previousY[entity], Body.y[entity], alpha);
    figure.z = lerp(Body.previousZ[entity], Body.z[entity], alpha);
    if (Enemy.gait[entity] === Gait.emerging) {
      const risen = clamp(
        moment.secondsSince(Enemy.emergeTick[entity]) / world.content.config.crowd.emergeSeconds,
        0,
        1,
      );
      figure.y -= this.build.height * (1 - risen) * (1 - risen);
    }
    const wanted = Math.atan2(Body.facingX[entity], Body.facingZ[entity]);
    const last = this.headingsBySerial.get(Body.serial[entity]) ?? wanted;
    const heading = wanted + wrapAngle(last - wanted) * Math.exp(-TURN_RATE * moment.deltaSeconds);
    this.headingsBySerial.set(Body.serial[entity], heading);
    figure.facingX = Math.sin(heading);
    figure.facingZ = Math.cos(heading);

    const wasJustHit = moment.secondsSince(Enemy.lastHitTick[entity]) < 0.1;
    if (wasJustHit && moment.seconds - this.glowSeconds >= GLOW_GAP_SECONDS) this.glowSeconds = moment.seconds;
    const glow = Math.sin(Math.PI * Math.sqrt(Math.min(1, (moment.seconds - this.glowSeconds) / GLOW_SECONDS)));
    const { headlinersArrived, headlinerEntity } = world.state.act;
    const isUnderstudy = headlinersArrived > 0 && entity !== headlinerEntity;
    figure.wash = GLOW_WASH * glow * settings.flashes + (isUnderstudy ? UNDERSTUDY_WASH : 0);
    figure.scale = this.build.scale * (1 + 0.02 * glow);
    figure.look = Math.min(world.components.Brain.phaseIndex[entity], this.build.looks - 1);
    acting.pose(figure, this, entity, frame);
    this.show(figure, clamp(Enemy.health[entity] / Enemy.maxHealth[entity], 0, 1), moment);
  }

  private show(figure: Figure, healthShare: number, moment: Moment): void {
    if (!moment.sees(figure, this.batch.reach * figure.scale)) return;
    this.batch.add(figure);
    this.riders?.draw(figure, healthShare, moment.seconds);
    const { spot } = this;
    spot.x = figure.x;
    spot.y = figure.y;
    spot.z = figure.z;
    spot.shadow = Math.min(1, 1 + healthShare);
    this.studio.floorSpots.add(spot);
  }
}

export function* buildHeadliner(
  content: Content,
  enemy: Enemy,
  studio: Studio,
  crowdKinds: readonly CrowdKind[],
): Generator<void, Headliner> {
  const { model, bones, table } = yield* bakeRig(content, enemy.model);
  const mesh = yield* buildMesh(model, bones, DETAILS.showpiece);
  const batch = studio.createBatch(model, mesh, createPoseTexture(table.rows, table.rowFloats), MOST_AT_ONCE);
  batch.mesh.castShadow = true;
  const riderKind = crowdKinds.find((kind) => kind.enemy.id === model.riders?.enemy);
  const riders = model.riders && riderKind && new Riders(model.riders, yield* findSeats(bones), riderKind, table);
  const scale = enemy.radius / model.radius;
  return new Headliner(
    enemy,
    table,
    batch,
    { scale, height: mesh.bounds.max.y * scale, looks: model.looks },
    riders,
    studio,
  );
}
