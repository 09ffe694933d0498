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
const SHIELD_WASH = 0.24;
const SHADOW_RADII = 1.3;
/** Each body in view takes a quad, as its impostor or as its shadow. */
const QUAD_TRIANGLES = 2;
/** The impostors and the floor spots. */
const SHARED_DRAW_CALLS = 2;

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
    content: Content,
    kinds: readonly CrowdKind[],
    private readonly impostors: InstancedDraw,
    private readonly batches: ModelBatches,
    private readonly animator: EnemyAnimator,
    private readonly acting: CrowdActing,
  ) {
    this.visibility = new VisibilityPass(content.bestiary.list.length);
    this.emergeTicks = content.config.crowd.emergeSeconds * TICKS_PER_SECOND;
    this.shieldColour = new Color(content.config.feel.foes.shieldColour);
    this.instance.isInCrowd = this.instance.fadesInTheWay = true;
    for (const kind of kinds) {
      const index = content.bestiary.indexOf(kind.enemy.id);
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
  draw(frame: Frame, clock: AnimationClock): void {
    const { visibility, batches } = this;
    const budget = CAST_BUDGETS[frame.quality];
    visibility.run(frame, batches.frustum);
    const crush = frame.mode === 'play' ? MathUtils.smoothstep(visibility.crushCount, CRUSH_FROM, CRUSH_FULL) : 0;
    batches.uniforms.uCrush.value = crush;
    batches.uniforms.uHalo.value = MathUtils.smoothstep(visibility.crushCount, HALO_FROM, HALO_FULL);
    this.acting.beginFrame(frame, clock);
    const { reservedTriangles } = this.acting;
    visibility.plan.allocate(
      budget,
      budget.triangles - batches.trianglesSoFar - visibility.count * QUAD_TRIANGLES - reservedTriangles,
      budget.drawCalls - batches.drawCallsSoFar - SHARED_DRAW_CALLS - Number(reservedTriangles > 0),
    );
    this.write(frame, clock, crush);
  }

  /** From 0 with one hit in the last moment to 1 with many. */
  private countStruck({ world }: Frame, { deltaSeconds }: AnimationClock): number {
    this.struckShare *= Math.exp((-deltaSeconds * TICKS_PER_SECOND) / SWELL_TICKS);
    for (const { type } of world.events) if (type === 'enemy-hit') this.struckShare += 1 / MANY_STRUCK;
    return Math.min(1, this.struckShare);
  }

  /** One loop for all levels of detail. Most bodies are impostors, so their path calls no function. */
  private write(frame: Frame, clock: AnimationClock, crush: number): void {
    const { tick } = clock;
    const { alpha, settings } = frame;
    const { Body, Enemy } = frame.world.components;
    const { x: xs, y: ys, z: zs, previousX, previousY, previousZ, facingX, facingZ, serial, radius } = Body;
    const { kind: kindIndices, gait, emergeTick, lastHitTick, burnUntilTick, slowUntilTick, stunUntilTick } = Enemy;
    const { entities, bands, count, plan } = this.visibility;
    const { instance, spot, kinds, emergeTicks, acting } = this;
    const { values } = this.impostors;
    const flashWash = lerp(FLASH_WASH, FLASH_WASH_OF_MANY, this.countStruck(frame, clock)) * settings.flashes;
    let at = 0;
    for (let i = 0; i < count; i++) {
      const entity = entities[i];
      const kind = kinds[kindIndices[entity]];
      let hash = Math.imul(serial[entity], 0x9e3779b1);
      hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
      const seed = (hash >>> 22) / 1024;
      const look = (((hash >>> 14) & 255) * kind.model.looks) >> 8;
      const size = radius[entity] * (1 + SIZE_SPREAD * (((hash >>> 6) & 255) / 255 - 0.5));
      const sinceHit = tick - lastHitTick[entity];
      const reaction = kind.enemy.brain ? BRAIN_SHARE : 1;
      const wince =
        sinceHit < SWELL_TICKS ? reaction * Math.min(1, (SWELL_TICKS - sinceHit) / (SWELL_TICKS - FLASH_TICKS)) : 0;
      const flash = sinceHit < FLASH_TICKS ? flashWash * reaction : 0;
      const ailment =
        stunUntilTick[entity] > tick ? STUN : burnUntilTick[entity] > tick ? BURN : +(slowUntilTick[entity] > tick);
      const scale = (size / kind.model.radius) * (1 + SWELL * wince * wince);
      const x = previousX[entity] + (xs[entity] - previousX[entity]) * alpha;
      const z = previousZ[entity] + (zs[entity] - previousZ[entity]) * alpha;
      const floor = previousY[entity] + (ys[entity] - previousY[entity]) * alpha;
      const buried = gait[entity] === Gait.emerging ? Math.max(0, 1 - (tick - emergeTick[entity]) / emergeTicks) : 0;
      const y = buried > 0 ? floor - buried * kind.mesh.bounds.max.y * scale : floor;
      if (bands[i] >= plan.lightEnd) {
        values[at++] = x;
        values[at++] = y;
        values[at++] = z;
        values[at++] = scale;
        values[at++] = facingX[entity];
        values[at++] = facingZ[entity];
        values[at++] = kind.firstStrip + look + seed;
        values[at++] = flash + ailment * AILMENT_STEP;
        continue;
      }
      instance.x = spot.x = x;
      instance.y = spot.y = y;
      instance.z = spot.z = z;
      instance.scale = scale;
      instance.facingX = facingX[entity];
      instance.facingZ = facingZ[entity];
      instance.pitch = -LEAN_BACK_RADIANS * crush * Math.min(1, LEANING_RADIUS / radius[entity]);
      instance.glances = !kind.enemy.brain;
      instance.seed = seed;
      instance.look = look;
      const isShielded = tick < Enemy.shieldedUntilTick[entity];
      instance.washColour = isShielded ? this.shieldColour : AILMENT_COLOURS[flash > 0 ? 0 : ailment];
      instance.wash = isShielded ? SHIELD_WASH : flash > 0 || ailment === 0 ? flash : AILMENT_WASH * reaction;
      instance.squint = ailment === STUN ? 1 : wince;
      const clip = kind.enemy.brain
        ? NO_CLIP
        : acting.direct(instance, entity, kind.model.height * scale, frame, clock);
      if (clip === NO_CLIP) this.animator.pose(instance, kind, entity, frame);
      else this.animator.play(instance, kind.table, clip, acting.phase, entity, serial[entity]);
      (bands[i] < plan.nearEnd ? kind.near : kind.light).add(instance);
      spot.radius = size * SHADOW_RADII * (1 - buried);
      this.batches.floorSpots.add(spot);
    }
    this.impostors.count = at / this.impostors.stride;
  }
}
