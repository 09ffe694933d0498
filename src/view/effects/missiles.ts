import { Vector3 } from 'three';
import type { Stroke } from '../../content/schemas/flourish';
import type { Missile } from '../../content/schemas/weapon-look';
import { ENTITY_CAPACITY } from '../../sim/ecs/component';
import { RibbonEnd } from './batches/strokes';
import { Cue } from './cue';
import type { Flight } from './flight';
import type { Kit } from './kit';

/** A ribbon gains a piece no oftener than this, so a fast screen does not fill the pool. */
const RIBBON_PIECE_SECONDS = 1 / 70;
/** In u. A shot may grow past this, but its trail does not. */
const WIDEST_TRAIL_RADIUS = 0.8;
const HALO_OPACITY = 0.55;
/** The size of the light that stands in for a body when there are too many. */
const STAND_IN_RADII = 1.6;

/** Draws shots, orbiters and what enemies throw: body, halo, flames, trail and what they shed. */
export class Missiles {
  private readonly cue = new Cue();
  private readonly tail = new Vector3();
  private readonly end = new RibbonEnd();
  private readonly ribbonSerials = new Int32Array(ENTITY_CAPACITY);
  private readonly ribbonEnds = new Float32Array(ENTITY_CAPACITY * RibbonEnd.FLOATS);

  constructor(private readonly kit: Kit) {}

  reset(): void {
    this.ribbonSerials.fill(0);
  }

  show(look: Missile, flight: Flight): void {
    const { sprites, flames, solids, flourishes, conditions } = this.kit;
    const radius = flight.radius * look.scale * flight.growth;
    const cue = this.cue.at(flight.position, flight.priority);
    cue.direction.copy(flight.velocity).normalize();
    cue.colour = flight.colour;
    cue.opacity = flight.opacity;
    cue.share = flight.priority === 'news' ? 1 : conditions.shotShare;
    cue.scale = Math.min(radius, WIDEST_TRAIL_RADIUS) * Math.sqrt(cue.share);
    for (let i = 0; i < look.trail.length; i++) {
      if (look.trail[i].style !== 'ribbon') this.layBehind(look.trail[i], flight);
    }
    if (flight.entity > 0) this.layRibbons(look, flight);
    cue.scale = radius;
    if (look.sheds) {
      const beats = conditions.beats(look.sheds.perSecond, flight.serial);
      for (let beat = 0; beat < beats; beat++) flourishes.play(look.sheds.flourish, cue);
    }
    if (look.flames) flames.show(look.flames, cue, flight);
    const lacksBody = look.model !== undefined && !solids.show(look.model, look, cue, flight);
    if (!lacksBody && look.halo === 0) return;
    cue.scale *= lacksBody ? STAND_IN_RADII : look.halo;
    cue.opacity *= lacksBody ? 1 : HALO_OPACITY;
    sprites.glow(cue);
  }

  private layBehind(stroke: Stroke, flight: Flight): void {
    const { cue } = this;
    const length = Math.min(flight.velocity.length() * stroke.seconds, flight.position.distanceTo(flight.origin));
    this.kit.strokes.show(stroke, cue, this.tail.copy(cue.direction).multiplyScalar(-length).add(flight.position));
  }

  private layRibbons({ trail }: Missile, { entity, serial, position, origin }: Flight): void {
    const { cue, end, ribbonEnds } = this;
    const { now } = this.kit.conditions;
    end.load(ribbonEnds, entity);
    if (this.ribbonSerials[entity] !== serial) {
      end.position.copy(origin);
      end.direction.set(0, 0, 0);
      end.seconds = now - RIBBON_PIECE_SECONDS;
    }
    this.ribbonSerials[entity] = serial;
    const isKept = now - end.seconds > RIBBON_PIECE_SECONDS * 0.95;
    for (let i = 0; i < trail.length; i++) {
      if (trail[i].style === 'ribbon') this.kit.strokes.extend(trail[i], cue, end, isKept);
    }
    if (isKept) {
      end.direction.subVectors(position, end.position).normalize();
      end.position.copy(position);
      end.seconds = now;
    }
    end.store(ribbonEnds, entity);
  }
}
