import { Color, Vector3 } from 'three';
import type { Stroke } from '../../content/schemas/flourish';
import type { Missile } from '../../content/schemas/weapon-look';
import { ENTITY_CAPACITY } from '../../sim/read';
import { unitDecal } from './batches/decals';
import { RibbonEnd } from './batches/strokes';
import type { EffectBatches } from './effect-batches';
import { Emitter } from './emitter';
import type { Priority } from './pools/instance-pool';

/** The state of one missile in this frame. */
export class Flight {
  readonly position = new Vector3();
  /** In u/s. */
  readonly velocity = new Vector3();
  /** Where its present stretch began. A trail reaches back no farther. */
  readonly origin = new Vector3();
  /** Of its hitbox. */
  radius = 1;
  /** Enlarges what is not the hitbox. */
  growth = 1;
  colour = new Color();
  opacity = 1;
  priority: Priority = 'decoration';
  /** The way that an upright one faces. */
  heading = 0;
  /** Added to its spin, in radians. */
  roll = 0;
  /** Its ribbon is remembered under these. One that is no entity has no ribbon. */
  entity = 0;
  serial = 0;
}

/** A ribbon gains a piece no oftener than this, so a fast screen does not fill the pool. */
const RIBBON_PIECE_SECONDS = 1 / 70;
/** In u. A shot may grow past this, but its trail does not. */
const WIDEST_TRAIL_RADIUS = 0.8;
const HALO_OPACITY = 0.55;
/** The size of the light that stands in for a body when there are too many. */
const STAND_IN_RADII = 1.2;

const LARGE_SHOT_SCALE = 1.3;
const SMALLEST_SHARE = 0.5;
/** In square radii. */
const BODY_AREA = 2;
const BURNING_AREA = 3;
const REACH_RING = unitDecal('aura', 0.45);

/** Draws shots, orbiters and what enemies throw: body, halo, flames, trail and what they shed. */
export class Missiles {
  private readonly emitter = new Emitter();
  private readonly tail = new Vector3();
  private readonly end = new RibbonEnd();
  private readonly ribbonSerials = new Int32Array(ENTITY_CAPACITY);
  private readonly ribbonEnds = new Float32Array(ENTITY_CAPACITY * RibbonEnd.FLOATS);

  constructor(private readonly effects: EffectBatches) {}

  reset(): void {
    this.ribbonSerials.fill(0);
  }

  /** Shrinks and fades a player's flight so that it leaves the picture clear. Its reach then shows on the ground. */
  makeWay(look: Missile, flight: Flight): void {
    const { context, decals } = this.effects;
    const { screen, budgets } = context;
    const hitRadius = flight.radius;
    const enlargement = look.scale * flight.growth;
    const largest = context.largest.shotRadius * (look.isLarge ? LARGE_SHOT_SCALE : 1);
    // Eased toward the limit, so that every upgrade still shows.
    let radius = largest * Math.tanh((hitRadius * enlargement) / largest);
    const area = radius * radius * (look.flames ? BURNING_AREA : BODY_AREA);
    budgets.shots.ask(screen.shareOf(flight.position, area), context.deltaSeconds);
    radius *= Math.max(SMALLEST_SHARE, Math.sqrt(budgets.shots.share));
    flight.radius = radius / enlargement;
    if (hitRadius > largest) {
      const emitter = this.emitter.at(flight.position);
      emitter.colour = flight.colour;
      emitter.opacity = flight.opacity * context.shotShare;
      emitter.scale = hitRadius;
      decals.show(REACH_RING, emitter);
    }
    flight.opacity *= screen.opacityAt(flight.position);
  }

  show(look: Missile, flight: Flight): void {
    const { sprites, flames, missileMeshes, flourishes, context } = this.effects;
    const radius = flight.radius * look.scale * flight.growth;
    const emitter = this.emitter.at(flight.position, flight.priority);
    emitter.direction.copy(flight.velocity).normalize();
    emitter.colour = flight.colour;
    emitter.opacity = flight.opacity;
    emitter.share = flight.priority === 'essential' ? 1 : context.shotShare;
    emitter.scale = Math.min(radius, WIDEST_TRAIL_RADIUS) * Math.sqrt(emitter.share);
    for (let i = 0; i < look.trail.length; i++) {
      if (look.trail[i].style !== 'ribbon') this.layBehind(look.trail[i], flight);
    }
    if (flight.entity > 0) this.layRibbons(look, flight);
    emitter.scale = radius;
    if (look.sheds) {
      const pulses = context.pulses(look.sheds.perSecond, flight.serial);
      for (let beat = 0; beat < pulses; beat++) flourishes.play(look.sheds.flourish, emitter);
    }
    if (look.flames) flames.show(look.flames, emitter, flight);
    const lacksBody = look.model !== undefined && !missileMeshes.show(look.model, look, emitter, flight);
    if (!lacksBody && look.halo === 0) return;
    emitter.scale *= lacksBody ? STAND_IN_RADII : look.halo;
    emitter.opacity *= lacksBody ? 1 : HALO_OPACITY;
    sprites.glow(emitter);
  }

  private layBehind(stroke: Stroke, flight: Flight): void {
    const { emitter } = this;
    const length = Math.min(flight.velocity.length() * stroke.seconds, flight.position.distanceTo(flight.origin));
    this.effects.strokes.show(
      stroke,
      emitter,
      this.tail.copy(emitter.direction).multiplyScalar(-length).add(flight.position),
    );
  }

  private layRibbons({ trail }: Missile, { entity, serial, position, origin }: Flight): void {
    const { emitter, end, ribbonEnds } = this;
    const { now } = this.effects.context;
    end.load(ribbonEnds, entity);
    if (this.ribbonSerials[entity] !== serial) {
      end.position.copy(origin);
      end.direction.set(0, 0, 0);
      end.seconds = now - RIBBON_PIECE_SECONDS;
    }
    this.ribbonSerials[entity] = serial;
    const isKept = now - end.seconds > RIBBON_PIECE_SECONDS * 0.95;
    for (let i = 0; i < trail.length; i++) {
      if (trail[i].style === 'ribbon') this.effects.strokes.extend(trail[i], emitter, end, isKept);
    }
    if (isKept) {
      end.direction.subVectors(position, end.position).normalize();
      end.position.copy(position);
      end.seconds = now;
    }
    end.store(ribbonEnds, entity);
  }
}
