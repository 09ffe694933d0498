import { Vector3 } from 'three';
import type { AttackLook } from '../../../content/schemas/attack-look';
import { TICKS_PER_SECOND } from '../../../core/time';
import {
  blowOfMark,
  ENTITY_CAPACITY,
  isLoose,
  isOver,
  isSweep,
  markContains,
  MarkShape,
  type RunView,
} from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { Flight, type Missiles } from '../missiles';
import { AttackBand } from './attack-band';
import { type Presenter, readPlace, stiltHeightOf } from './presenter';

const GATHERINGS_PER_SECOND = 18;
const BEAMS_PER_SECOND = 20;
const CRIES_PER_SECOND = 30;
/** The part of a windup that passes before a missile leaves the hand. */
const THROW_STARTS_SHARE = 0.35;
/** Debris is tried on a grid of this many places along each side of the mark's reach. */
const DEBRIS_LINES = 9;
const MIN_DEBRIS_SPACING = 1.1;
const FAR_END = 1;
const WAKES_PER_SECOND = 30;
/** Each pulse of a wake plays once for this much of the band's length, in u, within this far of the Performer. */
const WAKE_SPACING = 4;
const FARTHEST_WAKE = 30;
/** For each square u of the square that holds a mark. */
const LINGERINGS_PER_SECOND = 0.6;

/** Enemy attacks: the mark on the floor, and what is thrown, beamed or cried at it. */
export class Attacks implements Presenter {
  private readonly emitter = new Emitter();
  private readonly flight = new Flight();
  private readonly band = new AttackBand();
  private readonly source = new Vector3();
  private sourceRadius = 0;
  private readonly place = new Vector3();
  /** For each mark, its serial once it has been seen to land. */
  private readonly landedSerials = new Int32Array(ENTITY_CAPACITY);

  constructor(
    private readonly effects: EffectBatches,
    private readonly missiles: Missiles,
  ) {
    this.flight.priority = 'essential';
  }

  reset(): void {
    this.landedSerials.fill(0);
  }

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { world, alpha, settings } = frame;
    const { Body, Mark } = world.components;
    const { 'attack-looks': attackLooks, bestiary, config } = world.content;
    const { dangerMarks } = this.effects;
    dangerMarks.colour.value = colourOf(settings.dangerColour);
    for (let i = 0; i < world.members.Mark.length; i++) {
      const mark = world.members.Mark[i];
      const look = attackLooks.get(blowOfMark(world, mark).look ?? config.feel.plainAttack);
      const wholeTicks = world.state.tick - Body.bornTick[mark];
      dangerMarks.show(world, mark, wholeTicks + alpha);
      const { id, height, radius } = bestiary.list[Mark.attacker[mark]];
      readPlace(frame, isLoose(world, mark) ? mark : Mark.ownerEntity[mark], this.source);
      this.source.y += stiltHeightOf(world, id) + height * look.sourceHeightShare;
      this.sourceRadius = radius;
      readPlace(frame, mark, this.place);
      if (wholeTicks < Mark.windupTicks[mark]) this.windUp(world, mark, look, wholeTicks + alpha);
      else this.strike(world, mark, look, wholeTicks + alpha - Mark.windupTicks[mark]);
    }
  }

  private resetEmitter({ components: { Body } }: RunView, mark: number, look: AttackLook, place: Vector3): Emitter {
    const emitter = this.emitter.at(place, 'essential');
    emitter.direction.set(Body.facingX[mark], 0, Body.facingZ[mark]);
    emitter.colour = colourOf(look.colour);
    return emitter;
  }

  private windUp(world: RunView, mark: number, look: AttackLook, ticks: number): void {
    const { Body, Mark } = world.components;
    const { flight, source, place } = this;
    const emitter = this.resetEmitter(world, mark, look, source);
    emitter.scale = this.sourceRadius;
    emitter.position.addScaledVector(emitter.direction, emitter.scale * 0.8);
    const gathers = Mark.isLead[mark] === 1 && this.effects.context.pulses(GATHERINGS_PER_SECOND, mark) > 0;
    if (gathers) this.effects.flourishes.play(look.gathering, emitter);
    const { thrown } = look;
    const flown = (ticks / Mark.windupTicks[mark] - THROW_STARTS_SHARE) / (1 - THROW_STARTS_SHARE);
    if (!thrown || flown < 0) return;
    flight.radius = Mark.reach[mark] * thrown.radiusShare * Math.min(1, 0.5 + 3 * flown);
    flight.origin.copy(source);
    flight.position.lerpVectors(source, place, flown);
    flight.position.y += 4 * thrown.arcHeight * flown * (1 - flown);
    flight.velocity.subVectors(place, source);
    flight.velocity.y += 4 * thrown.arcHeight * (1 - 2 * flown);
    flight.velocity.multiplyScalar(TICKS_PER_SECOND / (Mark.windupTicks[mark] * (1 - THROW_STARTS_SHARE)));
    flight.colour = emitter.colour;
    flight.heading = this.effects.context.headingToEye;
    flight.entity = mark;
    flight.serial = Body.serial[mark];
    this.missiles.show(thrown, flight);
  }

  private strike(world: RunView, mark: number, look: AttackLook, ticks: number): void {
    const { Body, Mark } = world.components;
    const { flourishes, strokes, context } = this.effects;
    if (this.landedSerials[mark] !== Body.serial[mark]) this.land(world, mark, look);
    if (look.lingering) this.linger(world, mark, look);
    this.band.follow(world, mark, ticks);
    if (look.wake && context.pulses(WAKES_PER_SECOND, mark) > 0) this.leaveWake(world, mark, look);
    const emitter = this.resetEmitter(world, mark, look, this.source);
    emitter.position.addScaledVector(emitter.direction, this.sourceRadius * 0.8);
    // Half of the blow's time to sweep out, and the rest at full stretch.
    const swept = Mark.reach[mark] * Math.min(1, 0.2 + (1.6 * ticks) / Mark.activeTicks[mark]);
    const tip = this.place.addScaledVector(emitter.direction, swept);
    if (isSweep(world, mark)) this.band.readPoint(FAR_END, tip);
    tip.y = world.terrain.heightAt(tip.x, tip.z);
    if (context.pulses(BEAMS_PER_SECOND, mark) > 0) {
      for (let i = 0; i < look.beam.length; i++) strokes.draw(look.beam[i], emitter, tip);
    }
    emitter.scale = Mark.reach[mark];
    emitter.direction.y = (Body.y[mark] - this.source.y) / emitter.scale;
    emitter.direction.normalize();
    if (context.pulses(CRIES_PER_SECOND, mark) > 0) flourishes.play(look.cry, emitter);
  }

  private leaveWake(world: RunView, mark: number, look: AttackLook): void {
    const { randoms } = this.effects.context;
    const emitter = this.resetEmitter(world, mark, look, this.place);
    const count = Math.ceil(this.band.length / WAKE_SPACING);
    for (let i = 0; i < count; i++) {
      this.band.readPoint((i + randoms.values[randoms.take(1)]) / count, emitter.position);
      world.terrain.dropOntoSurface(emitter.position);
      const isNear = emitter.position.distanceTo(world.player.motor) < FARTHEST_WAKE;
      if (isNear) this.effects.flourishes.play(look.wake, emitter);
    }
  }

  private linger(world: RunView, mark: number, look: AttackLook): void {
    const { context, flourishes } = this.effects;
    const { randoms } = context;
    const side = 2 * world.components.Mark.reach[mark];
    const emitter = this.resetEmitter(world, mark, look, this.place);
    for (let pulses = context.pulses(LINGERINGS_PER_SECOND * side * side, mark); pulses > 0; pulses--) {
      emitter.position.x = this.place.x + side * (randoms.values[randoms.take(1)] - 0.5);
      emitter.position.z = this.place.z + side * (randoms.values[randoms.take(1)] - 0.5);
      if (!markContains(world, mark, emitter.position.x, emitter.position.z)) continue;
      world.terrain.dropOntoSurface(emitter.position);
      flourishes.play(look.lingering, emitter);
    }
  }

  private land(world: RunView, mark: number, look: AttackLook): void {
    const { Body, Mark } = world.components;
    const { flourishes } = this.effects;
    const { randoms } = this.effects.context;
    const { place } = this;
    this.landedSerials[mark] = Body.serial[mark];
    const emitter = this.resetEmitter(world, mark, look, place);
    const reach = Mark.reach[mark];
    emitter.scale = reach;
    flourishes.play(look.landing, emitter);
    if (!look.debris) return;
    const breadth = Mark.shape[mark] === MarkShape.lane ? Mark.width[mark] : reach;
    const spacing = Math.max(MIN_DEBRIS_SPACING, (2 * Math.sqrt(reach * breadth)) / DEBRIS_LINES);
    emitter.scale = 1;
    emitter.priority = 'decoration';
    for (let x = -reach; x < reach; x += spacing) {
      for (let z = -reach; z < reach; z += spacing) {
        emitter.position.x = place.x + x + spacing * randoms.values[randoms.take(1)];
        emitter.position.z = place.z + z + spacing * randoms.values[randoms.take(1)];
        if (!markContains(world, mark, emitter.position.x, emitter.position.z)) continue;
        world.terrain.dropOntoSurface(emitter.position);
        flourishes.play(look.debris, emitter);
      }
    }
  }
}
