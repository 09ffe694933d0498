import { Color, MathUtils } from 'three';
import type { Content } from '../../../content/catalog';
import { lerp } from '../../../core/maths';
import { TICKS_PER_SECOND } from '../../../core/time';
import { Gait } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { AnimationClock } from '../animation-clock';
import { FloorSpot } from '../drawing/floor-spots';
import type { InstancedDraw } from '../drawing/instanced-draw';
import { ModelInstance } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { STILT_SHARE } from '../drawing/stilts';
import type { EnemyAnimator } from '../enemy-animator';
import { type CrowdActing, NO_CLIP } from './crowd-acting';
import type { CrowdKind } from './crowd-kinds';
import { CAST_BUDGETS } from './detail-budget';
import { AILMENT_COLOURS, AILMENT_STEP, AILMENT_WASH } from './impostors';
import { VisibilityPass } from './visibility-pass';

/** Into AILMENT_COLOURS. */
const [BURN, STUN] = [2, 3];
const FLASH_TICKS = 0.08 * TICKS_PER_SECOND;
const SWELL = 0.25;
const SWELL_TICKS = 0.2 * TICKS_PER_SECOND;
/** Drawn sizes run from half of this below the true one to half of it above. */
const SIZE_SPREAD = 0.18;
/** Where dozens are hit at once, a full flash would white out the middle of the picture. */
const FLASH_WASH = 0.34;
const FLASH_WASH_OF_MANY = 0.05;
const MANY_STRUCK = 14;
/** An enemy with a brain is hit without pause, so it keeps this share of the flash, the swell and an ailment's colour. */
const BRAIN_SHARE = 0.2;
/** The counts round the Performer at which a crush begins to show, and is complete. */
const CRUSH_FROM = 120;
const CRUSH_FULL = 900;
/** And those at which the Performer's outline does. */
const HALO_FROM = 30;
const HALO_FULL = 130;
/** In a crush small bodies lean back by this much, in radians, so that it shows eyes rather than hats. */
const LEAN_BACK_RADIANS = 0.6;
const LEANING_RADIUS = 0.45;
const SHIELD_WASH = 0.12;
const SHADOW_RADII = 1.3;
/** Each body in view takes a quad, as its impostor or as its shadow. */
const QUAD_TRIANGLES = 2;
/** The impostors and the floor spots. */
const SHARED_DRAW_CALLS = 2;
const ROW_FLOATS = 8;

const reactionOf = (kind: CrowdKind): number => (kind.hasBrain ? BRAIN_SHARE : 1);
const winceAfter = (ticks: number): number => Math.min(1, (SWELL_TICKS - ticks) / (SWELL_TICKS - FLASH_TICKS));
const swellOf = (wince: number): number => 1 + SWELL * wince * wince;
const buriedAfter = (ticks: number, emergeTicks: number): number => Math.max(0, 1 - ticks / emergeTicks);

/** Draws every enemy but the Headliners. */
export class CrowdRenderer {
  private readonly visibility: VisibilityPass;
  /** By index in the bestiary. */
  private readonly kinds: CrowdKind[] = [];
  private readonly instance = new ModelInstance();
  private readonly spot = new FloorSpot();
  private readonly emergeTicks: number;
  private readonly shieldColour: Color;
  private struckShare = 0;

  constructor(
    private readonly content: Content,
    private readonly impostors: InstancedDraw,
    private readonly batches: ModelBatches,
    private readonly animator: EnemyAnimator,
    private readonly acting: CrowdActing,
  ) {
    this.visibility = new VisibilityPass(content.bestiary.list.length);
    this.emergeTicks = content.config.crowd.emergeSeconds * TICKS_PER_SECOND;
    this.shieldColour = new Color(content.config.feel.foes.shieldColour);
    this.instance.isInCrowd = this.instance.fadesInTheWay = true;
  }

  /** The kinds that are baked. No other is drawn. */
  setKinds(kinds: readonly CrowdKind[]): void {
    this.kinds.length = 0;
    this.visibility.reachInRadii.fill(0);
    for (const kind of kinds) {
      const index = this.content.bestiary.indexOf(kind.enemy.id);
      this.kinds[index] = kind;
      this.visibility.reachInRadii[index] = kind.near.reach / kind.model.radius;
      this.visibility.nearCosts[index] = kind.near.trianglesEach;
      this.visibility.lightCosts[index] = kind.light.trianglesEach;
      this.visibility.hasTwoMeshes[index] = Number(kind.near !== kind.light);
    }
  }

  reset(): void {
    this.acting.reset();
    this.struckShare = 0;
  }

  /** Call it last: it uses what the other renderers have left of the budget. */
  draw(frame: Frame, clock: AnimationClock, isDrawn: Uint8Array): void {
    const { visibility, batches } = this;
    const budget = CAST_BUDGETS[frame.quality];
    visibility.run(frame, batches.frustum, isDrawn);
    const crush = frame.mode === 'play' ? MathUtils.smoothstep(visibility.crushCount, CRUSH_FROM, CRUSH_FULL) : 0;
    batches.shading.uniforms.uCrush.value = crush;
    batches.shading.uniforms.uHalo.value = MathUtils.smoothstep(visibility.crushCount, HALO_FROM, HALO_FULL);
    this.acting.beginFrame(frame, clock);
    const { reservedTriangles } = this.acting;
    const { stiltHeight } = frame.world.house;
    const stiltPasses = Number(stiltHeight > 0);
    visibility.plan.allocate(
      budget,
      budget.triangles -
        batches.trianglesSoFar -
        visibility.count * QUAD_TRIANGLES * (1 + stiltPasses) -
        reservedTriangles,
      budget.drawCalls - batches.drawCallsSoFar - SHARED_DRAW_CALLS - stiltPasses - Number(reservedTriangles > 0),
    );
    this.impostors.count = visibility.putImpostorsFirst();
    this.writeRows(frame, clock);
    if (stiltHeight > 0) this.standOnStilts(frame);
    this.writeMeshes(frame, clock, crush);
  }

  private standOnStilts({ world: { house, components } }: Frame): void {
    const { entities, count } = this.visibility;
    const { values } = this.impostors;
    for (let i = 0, at = 0; i < count; i++, at += ROW_FLOATS) {
      const spread = components.Body.radius[entities[i]] * STILT_SHARE;
      this.batches.stilts.add(values[at], values[at + 1], values[at + 2], house.stiltHeight + spread, spread);
      values[at + 1] += house.stiltHeight;
    }
  }

  /** From 0 with one hit in the last moment to 1 with many. */
  private countStruck({ world }: Frame, { deltaSeconds }: AnimationClock): number {
    this.struckShare *= Math.exp((-deltaSeconds * TICKS_PER_SECOND) / SWELL_TICKS);
    for (const { type } of world.events) if (type === 'enemy-hit') this.struckShare += 1 / MANY_STRUCK;
    return Math.min(1, this.struckShare);
  }

  /** A row for every body in view, as the impostors take it. Those drawn as meshes come last, and start from theirs. */
  private writeRows(frame: Frame, clock: AnimationClock): void {
    const { tick } = clock;
    const { alpha, settings } = frame;
    const { Body, Enemy } = frame.world.components;
    const { x: xs, y: ys, z: zs, previousX, previousY, previousZ, facingX, facingZ, serial, radius } = Body;
    const { kind: kindIndices, gait, emergeTick, lastHitTick, burnUntilTick, slowUntilTick, stunUntilTick } = Enemy;
    const { entities, count } = this.visibility;
    const { kinds, emergeTicks } = this;
    const { values } = this.impostors;
    const flashWash = lerp(FLASH_WASH, FLASH_WASH_OF_MANY, this.countStruck(frame, clock)) * settings.flashes;
    for (let i = 0, at = 0; i < count; i++, at += ROW_FLOATS) {
      const entity = entities[i];
      const kind = kinds[kindIndices[entity]];
      let hash = Math.imul(serial[entity], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      const look = (((hash >>> 14) & 255) * kind.looks) >> 8;
      const sizeShare = 1 - SIZE_SPREAD / 2 + ((hash >>> 6) & 255) * (SIZE_SPREAD / 255);
      let scale = radius[entity] * sizeShare * kind.scalePerRadius;
      let flash = 0;
      const sinceHit = tick - lastHitTick[entity];
      if (sinceHit < SWELL_TICKS) {
        const reaction = reactionOf(kind);
        scale *= swellOf(reaction * winceAfter(sinceHit));
        if (sinceHit < FLASH_TICKS) flash = flashWash * reaction;
      }
      const ailment =
        stunUntilTick[entity] > tick ? STUN : burnUntilTick[entity] > tick ? BURN : +(slowUntilTick[entity] > tick);
      let y = previousY[entity] + (ys[entity] - previousY[entity]) * alpha;
      if (gait[entity] === Gait.emerging)
        y -= buriedAfter(tick - emergeTick[entity], emergeTicks) * kind.mesh.bounds.max.y * scale;
      values[at] = previousX[entity] + (xs[entity] - previousX[entity]) * alpha;
      values[at + 1] = y;
      values[at + 2] = previousZ[entity] + (zs[entity] - previousZ[entity]) * alpha;
      values[at + 3] = scale;
      values[at + 4] = facingX[entity];
      values[at + 5] = facingZ[entity];
      values[at + 6] = kind.firstStrip + look + (hash >>> 22) / 1024;
      values[at + 7] = flash + ailment * AILMENT_STEP;
    }
  }

  private writeMeshes(frame: Frame, clock: AnimationClock, crush: number): void {
    const { tick } = clock;
    const { radius, serial } = frame.world.components.Body;
    const { kind: kindIndices, gait, emergeTick, lastHitTick, shieldedUntilTick } = frame.world.components.Enemy;
    const { entities, bands, count, plan } = this.visibility;
    const { instance, spot, kinds, emergeTicks, acting, animator } = this;
    const { floorSpots } = this.batches;
    const { stiltHeight } = frame.world.house;
    const { values, count: first } = this.impostors;
    for (let i = first, at = first * ROW_FLOATS; i < count; i++, at += ROW_FLOATS) {
      const entity = entities[i];
      const kind = kinds[kindIndices[entity]];
      const scale = values[at + 3];
      const strip = values[at + 6] | 0;
      const ailment = (values[at + 7] / AILMENT_STEP) | 0;
      const flash = values[at + 7] - ailment * AILMENT_STEP;
      const reaction = reactionOf(kind);
      const sinceHit = tick - lastHitTick[entity];
      const wince = sinceHit < SWELL_TICKS ? reaction * winceAfter(sinceHit) : 0;
      const buried = gait[entity] === Gait.emerging ? buriedAfter(tick - emergeTick[entity], emergeTicks) : 0;
      const isShielded = tick < shieldedUntilTick[entity];
      instance.x = spot.x = values[at];
      instance.y = values[at + 1];
      spot.y = instance.y - stiltHeight;
      instance.z = spot.z = values[at + 2];
      instance.scale = scale;
      instance.facingX = values[at + 4];
      instance.facingZ = values[at + 5];
      instance.pitch =
        -LEAN_BACK_RADIANS * crush * (radius[entity] > LEANING_RADIUS ? LEANING_RADIUS / radius[entity] : 1);
      instance.glances = !kind.hasBrain;
      instance.seed = values[at + 6] - strip;
      instance.look = strip - kind.firstStrip;
      instance.washColour = isShielded ? this.shieldColour : AILMENT_COLOURS[flash > 0 ? 0 : ailment];
      instance.wash = isShielded ? SHIELD_WASH : flash > 0 || ailment === 0 ? flash : AILMENT_WASH * reaction;
      instance.squint = ailment === STUN ? 1 : wince;
      const clip = kind.hasBrain ? NO_CLIP : acting.direct(instance, entity, kind.model.height * scale, frame, clock);
      if (clip === NO_CLIP) animator.pose(instance, kind, entity, frame);
      else animator.play(instance, kind.table, clip, acting.phase, entity, serial[entity]);
      (bands[i - first] < plan.nearEnd ? kind.near : kind.light).add(instance);
      spot.radius = (scale * SHADOW_RADII * (1 - buried)) / (kind.scalePerRadius * swellOf(wince));
      floorSpots.add(spot);
    }
  }
}
