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
const FLASH_WASH = 0.48;
const FLASH_WASH_IN_CRUSH = 0.14;
/** The counts round the Performer at which a crush begins to show, and is complete. */
const CRUSH_FROM = 120;
const CRUSH_FULL = 900;
/** In a crush small bodies lean back by this much, in radians, so that it shows eyes rather than hats. */
const LEAN_BACK_RADIANS = 0.6;
const LEANING_RADIUS = 0.45;
const SHIELD_WASH = 0.38;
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

  constructor(
    content: Content,
    kinds: readonly CrowdKind[],
    private readonly impostors: InstancedDraw,
    private readonly batches: ModelBatches,
    private readonly animator: EnemyAnimator,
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

  /** Call it last: it uses what the other renderers have left of the budget. */
  draw(frame: Frame, clock: AnimationClock): void {
    const { visibility, batches } = this;
    const budget = CAST_BUDGETS[frame.quality];
    visibility.run(frame, batches.frustum);
    const crush = frame.mode === 'play' ? MathUtils.smoothstep(visibility.crushCount, CRUSH_FROM, CRUSH_FULL) : 0;
    batches.uniforms.uCrush.value = crush;
    visibility.plan.allocate(
      budget,
      budget.triangles - batches.trianglesSoFar - visibility.count * QUAD_TRIANGLES,
      budget.drawCalls - batches.drawCallsSoFar - SHARED_DRAW_CALLS,
    );
    this.write(frame, clock, crush);
  }

  /** One loop for all levels of detail. Most bodies are impostors, so their path calls no function. */
  private write(frame: Frame, { tick }: AnimationClock, crush: number): void {
    const { alpha, settings } = frame;
    const { Body, Enemy } = frame.world.components;
    const { x: xs, y: ys, z: zs, previousX, previousY, previousZ, facingX, facingZ, serial, radius } = Body;
    const { kind: kindIndices, gait, emergeTick, lastHitTick, burnUntilTick, slowUntilTick, stunUntilTick } = Enemy;
    const { entities, bands, count, plan } = this.visibility;
    const { instance, spot, kinds, emergeTicks } = this;
    const { values } = this.impostors;
    const flashWash = lerp(FLASH_WASH, FLASH_WASH_IN_CRUSH, crush) * settings.flashes;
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
      const wince = sinceHit < SWELL_TICKS ? Math.min(1, (SWELL_TICKS - sinceHit) / (SWELL_TICKS - FLASH_TICKS)) : 0;
      const flash = sinceHit < FLASH_TICKS ? flashWash : 0;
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
      instance.wash = isShielded ? SHIELD_WASH : flash > 0 || ailment === 0 ? flash : AILMENT_WASH;
      instance.squint = ailment === STUN ? 1 : wince;
      this.animator.pose(instance, kind, entity, frame);
      (bands[i] < plan.nearEnd ? kind.near : kind.light).add(instance);
      spot.radius = size * SHADOW_RADII * (1 - buried);
      this.batches.floorSpots.add(spot);
    }
    this.impostors.count = at / this.impostors.stride;
  }
}
