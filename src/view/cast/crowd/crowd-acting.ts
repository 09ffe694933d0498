// What a body of the crowd shows of a surf, a surge or a tower, on top of its gait.
import { Color, MathUtils } from 'three';
import type { Content } from '../../../content/catalog';
import type { Point3 } from '../../../core/vectors';
import { fallWarningOf, Gait, isCrouching, isSurging, NO_PLAYER } from '../../../sim/read';
import { fallHeadingOf } from '../../crowd-headings';
import { ease } from '../../ease';
import type { Frame } from '../../layer';
import type { AnimationClock } from '../animation-clock';
import { type ModelBatch, ModelInstance } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { ClipIndex } from '../models/pose-table';
import { buildPropModel, type PropModel } from '../prop-model';

export const NO_CLIP = -1;

/** The wave of hands, in u from the surfer: behind, ahead, to the side, and above or below. */
const WAVE = { behind: 2.2, ahead: 8.5, halfWidth: 2.9, halfHeight: 4 };
const WAVE_EASE_SECONDS = 0.14;
/** A crest runs ahead through it, in radians for each u and for each second. */
const RIPPLE = { perUnit: 1.1, perSecond: 11 };
const WAVE_LIFT = 0.22;
const MOST_HANDS = 90;
/** Only this share of the bearers raise gloves, or a heap would be a white patch. */
const HANDS_SHARE = 0.6;
/** Hands this near to the surfer, in u, redden and claw as the grip grows. */
const CLAW_REACH = 3.4;
/** Toward orange, since the palette's red is lost on magenta. */
const DANGER = new Color('#ff3008').multiplyScalar(1.5);
const DANGER_WASH = 0.58;
/** Under the rate that counts as a strobe. */
const DANGER_RADIANS_PER_SECOND = 16;
/** In radians, and radians a second. */
const CHARGE_LEAN = 0.45;
const TUMBLE_RATE = 11;
/** Those who fall in an avalanche are the player's weapon, so they stand out from the crowd that they land on. */
const AVALANCHE = { colour: new Color('#ffc93c').multiplyScalar(1.4), wash: 0.45, scale: 1.3 };
/** A tower that is about to fall leans this far for each u of its height, and trembles by this many u. */
const TOWER_LEAN = 0.3;
const TOWER_TREMBLE = 0.05;

/** How high a body raises its hands for a surfer, from 0 to 1. */
function waveAt(body: Point3, surfer: Point3, heading: number): number {
  const x = body.x - surfer.x;
  const z = body.z - surfer.z;
  if (x * x + z * z > WAVE.ahead * WAVE.ahead || Math.abs(body.y - surfer.y) > WAVE.halfHeight) return 0;
  const along = x * Math.sin(heading) + z * Math.cos(heading);
  const aside = Math.abs(x * Math.cos(heading) - z * Math.sin(heading));
  const { smoothstep } = MathUtils;
  return (
    smoothstep(along, -WAVE.behind, -WAVE.behind / 3) *
    (1 - smoothstep(along, WAVE.ahead * 0.7, WAVE.ahead)) *
    (1 - smoothstep(aside, WAVE.halfWidth * 0.6, WAVE.halfWidth))
  );
}

export function* buildCrowdActing(content: Content, batches: ModelBatches): Generator<void, CrowdActing> {
  return new CrowdActing(yield* buildPropModel(content, content.config.feel.surfHands, batches, MOST_HANDS));
}

export class CrowdActing {
  /** How far into its clip the last body is; below 0, the clip runs by the clock. */
  phase = -1;
  private readonly hands = new ModelInstance();
  private readonly handBatch: ModelBatch;
  private surfing = 0;
  private dangerWash = 0;

  constructor(private readonly handModel: PropModel) {
    this.handBatch = handModel.near;
    this.handBatch.mesh.castShadow = false;
    this.hands.washColour = DANGER;
  }

  reset(): void {
    this.surfing = 0;
  }

  /** The most that the hands may add to this frame. */
  get reservedTriangles(): number {
    return this.surfing > 0 ? MOST_HANDS * this.handBatch.trianglesEach : 0;
  }

  beginFrame({ world, settings }: Frame, clock: AnimationClock): void {
    const { isSurfing } = world.player.motor;
    this.surfing = ease(this.surfing, Number(isSurfing), WAVE_EASE_SECONDS, clock.deltaSeconds);
    if (!isSurfing && this.surfing < 0.05) this.surfing = 0;
    this.dangerWash = DANGER_WASH * (1 + 0.3 * settings.flashes * Math.sin(clock.seconds * DANGER_RADIANS_PER_SECOND));
  }

  /** Changes an instance that has been filled in, and returns the clip that it must play, or NO_CLIP. */
  direct(instance: ModelInstance, entity: number, height: number, frame: Frame, clock: AnimationClock): number {
    const { world } = frame;
    const { gait, towerRow, tumblesFor } = world.components.Enemy;
    this.phase = -1;
    if (gait[entity] === Gait.emerging) return NO_CLIP;
    const isInAvalanche = tumblesFor[entity] !== NO_PLAYER;
    if (gait[entity] === Gait.falling && (isInAvalanche || isSurging(world, entity)))
      return this.tumble(instance, height, isInAvalanche, clock);
    if (isSurging(world, entity)) return this.surge(instance, entity, frame, clock);
    if (towerRow[entity] > 0) this.teeter(instance, towerRow[entity], frame, clock);
    return this.surfing > 0 ? this.raiseHands(instance, height, frame, clock) : NO_CLIP;
  }

  private tumble(instance: ModelInstance, height: number, isInAvalanche: boolean, clock: AnimationClock): number {
    instance.pitch = clock.seconds * TUMBLE_RATE * (0.6 + instance.seed);
    instance.y += 0.5 * height * (1 - Math.cos(instance.pitch));
    instance.washColour = isInAvalanche ? AVALANCHE.colour : DANGER;
    instance.wash = isInAvalanche ? AVALANCHE.wash : DANGER_WASH / 2;
    if (isInAvalanche) instance.scale *= AVALANCHE.scale;
    return NO_CLIP;
  }

  private surge(instance: ModelInstance, entity: number, { world }: Frame, clock: AnimationClock): number {
    const { surge } = world.state.act;
    instance.glances = false;
    instance.washColour = DANGER;
    if (surge && isCrouching(world, entity)) {
      instance.wash = this.dangerWash;
      instance.pitch = 0;
      this.phase = clock.secondsSince(surge.tick) / world.content.config.crowd.surge.warningSeconds;
      return ClipIndex.windup;
    }
    instance.wash = DANGER_WASH / 2;
    instance.pitch = CHARGE_LEAN;
    return ClipIndex.climb;
  }

  private teeter(instance: ModelInstance, row: number, { world }: Frame, clock: AnimationClock): void {
    for (const tower of world.state.act.towers) {
      const warning = tower.row === row ? fallWarningOf(world, tower) : 0;
      const height = instance.y - tower.y;
      if (warning === 0 || height <= 0) continue;
      const heading = fallHeadingOf(world, tower);
      const lean = height * (TOWER_LEAN * warning * warning + TOWER_TREMBLE * Math.sin(clock.seconds * 24 + height));
      instance.x += Math.sin(heading) * lean;
      instance.z += Math.cos(heading) * lean;
      instance.washColour = DANGER;
      instance.wash = this.dangerWash * Math.min(1, 3 * warning);
    }
  }

  private raiseHands(
    body: ModelInstance,
    height: number,
    { world, playerPosition }: Frame,
    clock: AnimationClock,
  ): number {
    const { motor, tricks } = world.player;
    const share = this.surfing * waveAt(body, playerPosition, motor.heading);
    if (share < 0.1) return NO_CLIP;
    const { hands } = this;
    const { table, model } = this.handModel;
    const toSurferX = playerPosition.x - body.x;
    const toSurferZ = playerPosition.z - body.z;
    const distance = Math.sqrt(toSurferX * toSurferX + toSurferZ * toSurferZ) + 1e-3;
    const crest = Math.sin(distance * RIPPLE.perUnit - clock.seconds * RIPPLE.perSecond);
    const { pinchGrip } = world.content.config.tricks.surf;
    const claw =
      MathUtils.smoothstep(tricks.grip, pinchGrip * 0.7, pinchGrip) *
      (1 - MathUtils.smoothstep(distance, CLAW_REACH * 0.6, CLAW_REACH));
    body.y += WAVE_LIFT * share * (0.5 + 0.5 * crest);
    if (body.seed > HANDS_SHARE) return ClipIndex.showOff;
    hands.x = body.x;
    hands.y = body.y + height * 0.55;
    hands.z = body.z;
    hands.scale = (share * (1.25 + 0.2 * crest + 0.2 * claw) * height) / model.height;
    hands.facingX = toSurferX / distance;
    hands.facingZ = toSurferZ / distance;
    hands.seed = body.seed;
    hands.wash = claw * 0.75;
    hands.row = table.rowAfter(claw > 0.5 ? ClipIndex.work : ClipIndex.idle, clock.seconds + body.seed * 7);
    this.handBatch.add(hands);
    return ClipIndex.showOff;
  }
}
