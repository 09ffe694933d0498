import type { Content } from '../../../content/catalog';
import type { Frozen } from '../../../core/freeze';
import { clamp, lerp } from '../../../core/maths';
import {
  bodiesDue,
  ENTITY_CAPACITY,
  findShares,
  hasCarrier,
  isHeldBy,
  type Load,
  loadSizeOf,
  measureShape,
  Seat,
  shapeOf,
} from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { AnimationClock } from '../animation-clock';
import { ModelInstance } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { STILT_SHARE } from '../drawing/stilts';
import { ClipIndex } from '../models/pose-table';
import type { CrowdKind } from './crowd-kinds';
import { CAST_BUDGETS } from './detail-budget';
import { wriggleRow } from './wriggles';

/** Every body of a load is drawn with this radius, in u: a little too large, which closes the gaps between them. */
const DRAWN_RADIUS = 0.54;
const BAND_WASH = 0.42;
/** A body that is hit swells and squints for this long. It does not flash, since hundreds may be hit at once. */
const WINCE_SECONDS = 0.2;
const SWELL = 0.3;
/** Bodies of a rolling shape lean out from its axle by this share of the whole angle. */
const LEAN_SHARE = 0.8;
const TUMBLE_RADIANS_PER_SECOND = 9;
/** In u a tick. */
const TUMBLING_STEP = 0.15;

/**
 * Draws bearers, and carried and thrown bodies, among their own kind, so they cost no draw call. Past its budget,
 * the farthest loads are left to the crowd, which can draw them as impostors.
 */
export class LoadRenderer {
  /** 1 for each entity that this frame's `draw` has taken, so that the crowd leaves it out. */
  readonly isDrawn = new Uint8Array(ENTITY_CAPACITY);
  private spareTriangles = 0;
  /** By index in the bestiary. */
  private kinds: CrowdKind[] = [];
  private readonly instance = new ModelInstance();
  private readonly seat = new Seat();

  constructor(
    private readonly content: Content,
    private readonly batches: ModelBatches,
  ) {
    this.instance.fadesInTheWay = true;
  }

  setKinds(kinds: readonly CrowdKind[]): void {
    this.kinds = [];
    for (const kind of kinds) this.kinds[this.content.bestiary.indexOf(kind.enemy.id)] = kind;
  }

  draw(frame: Frame, clock: AnimationClock): void {
    const { world } = frame;
    const { instance } = this;
    const { Body } = world.components;
    this.isDrawn.fill(0);
    this.spareTriangles = CAST_BUDGETS[frame.quality].lightTriangles;
    instance.wash = instance.pitch = 0;
    this.drawBearers(frame, clock);
    for (const { serial, bodies } of world.state.act.throws) {
      for (const body of bodies) {
        if (!isHeldBy(world, serial, body)) continue;
        const step = Math.hypot(Body.x[body] - Body.previousX[body], Body.z[body] - Body.previousZ[body]);
        instance.pitch = step > TUMBLING_STEP ? clock.seconds * TUMBLE_RADIANS_PER_SECOND + body : 0;
        this.drawBody(body, frame, clock);
      }
    }
    const { x, z } = frame.camera.position;
    const { headlinerEntity } = world.state.act;
    const distanceOf = ({ carrier }: Frozen<Load>): number =>
      carrier === headlinerEntity ? -1 : Math.hypot(Body.x[carrier] - x, Body.z[carrier] - z);
    for (const load of world.state.act.loads.toSorted((a, b) => distanceOf(a) - distanceOf(b))) {
      // The Headliner's load is always drawn. Another that does not fit is left to the crowd's renderer.
      const isDrawn = load.carrier === headlinerEntity || this.trianglesOf(load, frame) <= this.spareTriangles;
      if (isDrawn) this.drawLoad(load, frame, clock);
    }
  }

  private trianglesOf({ serial, bodies }: Frozen<Load>, { world }: Frame): number {
    let triangles = 0;
    for (const body of bodies) {
      if (isHeldBy(world, serial, body)) triangles += this.kinds[world.components.Enemy.kind[body]].light.trianglesEach;
    }
    return triangles;
  }

  /** Unlike a body in the air, a bearer keeps its stilts. */
  private drawBearers(frame: Frame, clock: AnimationClock): void {
    const { world } = frame;
    const { instance } = this;
    const { stiltHeight } = world.house;
    const spread = DRAWN_RADIUS * STILT_SHARE;
    for (const { troupe } of world.players) {
      const { fall } = troupe;
      if (!fall) continue;
      for (const body of fall.bearers) {
        if (!isHeldBy(world, fall.serial, body)) continue;
        this.drawBody(body, frame, clock, ClipIndex.climb, stiltHeight);
        if (stiltHeight > 0)
          this.batches.stilts.add(instance.x, instance.y - stiltHeight, instance.z, stiltHeight + spread, spread);
      }
    }
  }

  private drawLoad(load: Frozen<Load>, frame: Frame, clock: AnimationClock): void {
    const { world } = frame;
    const { instance, seat } = this;
    const { y } = world.components.Body;
    // For the one tick between its carrier's fall and its own, it has no shape.
    const shape = hasCarrier(world, load) ? shapeOf(world, load) : undefined;
    const count = shape ? bodiesDue(world, load) : 0;
    const axleHeight = shape ? (measureShape(shape).height * loadSizeOf(world, load.carrier)) / 2 : 0;
    instance.pitch = instance.wash = 0;
    load.bodies.forEach((body, index) => {
      if (!isHeldBy(world, load.serial, body)) return;
      if (shape && shape.bands.length > 0) {
        findShares(shape, index, count, load.turns, seat);
        const share = shape.isBandedAcross ? seat.across : seat.along;
        instance.washColour = colourOf(shape.bands[Math.floor(share * shape.bands.length)]);
        instance.wash = BAND_WASH;
      }
      if (shape?.motion === 'rolls') {
        const above = (y[body] - y[load.carrier] - axleHeight) / (axleHeight + 1e-6);
        instance.pitch = -LEAN_SHARE * Math.asin(clamp(above, -1, 1));
      }
      this.drawBody(body, frame, clock);
    });
  }

  private drawBody(body: number, { world, alpha }: Frame, clock: AnimationClock, clip?: number, lift = 0): void {
    const { Body, Enemy } = world.components;
    const { instance } = this;
    const { model, table, light } = this.kinds[Enemy.kind[body]];
    const wince = Math.max(0, 1 - clock.secondsSince(Enemy.lastHitTick[body]) / WINCE_SECONDS);
    instance.scale = (DRAWN_RADIUS / model.radius) * (1 + SWELL * Math.min(1, wince * wince));
    // A model is pitched about its feet, and a carried body about its middle.
    const middle = (model.height * instance.scale) / 2;
    const back = middle * Math.sin(instance.pitch);
    instance.facingX = Body.facingX[body];
    instance.facingZ = Body.facingZ[body];
    instance.x = lerp(Body.previousX[body], Body.x[body], alpha) - instance.facingX * back;
    instance.y = lerp(Body.previousY[body], Body.y[body], alpha) + lift + middle * (1 - Math.cos(instance.pitch));
    instance.z = lerp(Body.previousZ[body], Body.z[body], alpha) - instance.facingZ * back;
    this.isDrawn[body] = 1;
    if (!this.batches.frustum.intersectsSphere(instance, light.reach * instance.scale)) return;
    const serial = Body.serial[body];
    instance.seed = (Math.imul(serial, 0x9e3779b1) >>> 22) / 1024;
    instance.look = serial % model.looks;
    instance.squint = Math.min(1, wince);
    instance.row = wriggleRow(table, serial, instance.seed, clock.seconds, clip);
    light.add(instance);
    this.spareTriangles -= light.trianglesEach;
  }
}
