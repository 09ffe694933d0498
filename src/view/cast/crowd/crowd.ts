import { Color, MathUtils } from 'three';
import type { Content } from '../../../content/catalog';
import { lerp } from '../../../core/maths';
import { TICKS_PER_SECOND } from '../../../core/time';
import { Gait } from '../../../sim/components';
import type { Frame } from '../../layer';
import { Figure } from '../drawing/figure';
import { FloorSpot } from '../drawing/floor-spots';
import type { Instances } from '../drawing/instances';
import type { Studio } from '../drawing/studio';
import type { EnemyActing } from '../enemy-acting';
import type { Moment } from '../moment';
import { AILMENT_COLOURS, AILMENT_STEP, AILMENT_WASH } from './ailment-tints';
import { Census } from './census';
import type { CrowdKind } from './crowd-kinds';
import { CAST_BUDGETS } from './detail-budget';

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
const CRANE = 0.6;
const CRANING_RADIUS = 0.45;
const SHIELD_WASH = 0.38;
const SHADOW_RADII = 1.3;
/** Each body in view takes a quad, as its impostor or as its shadow. */
const QUAD_TRIANGLES = 2;
/** The impostors and the floor spots. */
const SHARED_DRAW_CALLS = 2;

/** Every enemy but the Headliners. */
export class Crowd {
  private readonly census: Census;
  /** By index in the bestiary. */
  private readonly kinds: CrowdKind[] = [];
  private readonly figure = new Figure();
  private readonly spot = new FloorSpot();
  private readonly emergeTicks: number;
  private readonly shieldColour: Color;

  constructor(
    content: Content,
    kinds: readonly CrowdKind[],
    private readonly impostors: Instances,
    private readonly studio: Studio,
    private readonly acting: EnemyActing,
  ) {
    this.census = new Census(content.bestiary.list.length);
    this.emergeTicks = content.config.crowd.emergeSeconds * TICKS_PER_SECOND;
    this.shieldColour = new Color(content.config.feel.foes.shieldColour);
    this.figure.isInCrowd = this.figure.fadesInTheWay = true;
    for (const kind of kinds) {
      const index = content.bestiary.indexOf(kind.enemy.id);
      this.kinds[index] = kind;
      this.census.reachInRadii[index] = kind.near.reach / kind.model.radius;
      this.census.nearCosts[index] = kind.near.trianglesEach;
      this.census.lightCosts[index] = kind.light.trianglesEach;
      this.census.hasTwoMeshes[index] = Number(kind.near !== kind.light);
    }
  }

  /** Goes last: it spends whatever the rest of the cast has left of the budget. */
  draw(frame: Frame, moment: Moment): void {
    const { census, studio } = this;
    const budget = CAST_BUDGETS[frame.quality];
    census.take(frame, moment);
    const crush = frame.mode === 'play' ? MathUtils.smoothstep(census.crushCount, CRUSH_FROM, CRUSH_FULL) : 0;
    studio.uniforms.uCrush.value = crush;
    census.plan.settle(
      budget,
      budget.triangles - studio.trianglesSoFar - census.count * QUAD_TRIANGLES,
      budget.drawCalls - studio.drawCallsSoFar - SHARED_DRAW_CALLS,
    );
    this.write(frame, moment, crush);
  }

  /** One loop for every level, with nothing called for an impostor: most of ten thousand are. */
  private write(frame: Frame, { tick }: Moment, crush: number): void {
    const { alpha, settings } = frame;
    const { Body, Enemy } = frame.world.components;
    const { x: xs, y: ys, z: zs, previousX, previousY, previousZ, facingX, facingZ, serial, radius } = Body;
    const { kind: kindIndices, gait, emergeTick, lastHitTick, burnUntilTick, slowUntilTick, stunUntilTick } = Enemy;
    const { entities, bands, count, plan } = this.census;
    const { figure, spot, kinds, emergeTicks } = this;
    const { values } = this.impostors;
    const flashWash = lerp(FLASH_WASH, FLASH_WASH_IN_CRUSH, crush) * settings.flashes;
    let at = 0;
    for (let i = 0; i < count; i++) {
      const entity = entities[i];
      const kind = kinds[kindIndices[entity]];
      let dice = Math.imul(serial[entity], 0x9e3779b1);
      dice = Math.imul(dice ^ (dice >>> 15), 0x85ebca6b);
      const seed = (dice >>> 22) / 1024;
      const look = (((dice >>> 14) & 255) * kind.model.looks) >> 8;
      const size = radius[entity] * (1 + SIZE_SPREAD * (((dice >>> 6) & 255) / 255 - 0.5));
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
      figure.x = spot.x = x;
      figure.y = spot.y = y;
      figure.z = spot.z = z;
      figure.scale = scale;
      figure.facingX = facingX[entity];
      figure.facingZ = facingZ[entity];
      figure.pitch = -CRANE * crush * Math.min(1, CRANING_RADIUS / radius[entity]);
      figure.glances = !kind.enemy.brain;
      figure.seed = seed;
      figure.look = look;
      const isShielded = tick < Enemy.shieldedUntilTick[entity];
      figure.washColour = isShielded ? this.shieldColour : AILMENT_COLOURS[flash > 0 ? 0 : ailment];
      figure.wash = isShielded ? SHIELD_WASH : flash > 0 || ailment === 0 ? flash : AILMENT_WASH;
      figure.squint = ailment === STUN ? 1 : wince;
      this.acting.pose(figure, kind, entity, frame);
      (bands[i] < plan.nearEnd ? kind.near : kind.light).add(figure);
      spot.radius = size * SHADOW_RADII * (1 - buried);
      this.studio.floorSpots.add(spot);
    }
    this.impostors.count = at / this.impostors.stride;
  }
}
