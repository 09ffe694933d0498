import { Vector3 } from 'three';
import type { AttackLook } from '../../../content/schemas/attack-look';
import { TICKS_PER_SECOND } from '../../../core/time';
import { isSweep, markContains } from '../../../sim/brains/hitbox';
import { blowOfMark, isLoose } from '../../../sim/brains/place-marks';
import { MarkShape } from '../../../sim/components';
import { ENTITY_CAPACITY } from '../../../sim/ecs/component';
import { isOver } from '../../../sim/state';
import type { World } from '../../../sim/world';
import type { Frame } from '../../layer';
import { Band } from '../band';
import { Cue } from '../cue';
import type { Kit } from '../kit';
import { Flight } from '../flight';
import type { Missiles } from '../missiles';
import { type Presenter, readPlace } from './presenter';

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
/** Each beat of a wake plays once for this much of the band's length, in u, within this far of the Performer. */
const WAKE_SPACING = 4;
const FARTHEST_WAKE = 30;
/** For each square u of the square that holds a mark. */
const LINGERINGS_PER_SECOND = 0.6;

/** Enemy attacks: the mark on the floor, and what is thrown, beamed or cried at it. */
export class Attacks implements Presenter {
  private readonly cue = new Cue();
  private readonly flight = new Flight();
  private readonly band = new Band();
  private readonly source = new Vector3();
  private sourceRadius = 0;
  private readonly place = new Vector3();
  /** For each mark, its serial once it has been seen to land. */
  private readonly landedSerials = new Int32Array(ENTITY_CAPACITY);

  constructor(
    private readonly kit: Kit,
    private readonly missiles: Missiles,
  ) {
    this.flight.priority = 'news';
  }

  reset(): void {
    this.landedSerials.fill(0);
  }

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { world, alpha, settings } = frame;
    const { Body, Mark } = world.components;
    const { 'attack-looks': attackLooks, bestiary, config } = world.content;
    const { danger, conditions } = this.kit;
    danger.colour.value = conditions.colourOf(settings.dangerColour);
    for (let i = 0; i < world.members.Mark.length; i++) {
      const mark = world.members.Mark[i];
      const look = attackLooks.get(blowOfMark(world, mark).look ?? config.feel.plainAttack);
      const wholeTicks = world.state.tick - Body.bornTick[mark];
      danger.show(world, mark, wholeTicks + alpha);
      const { height, radius } = bestiary.list[Mark.attacker[mark]];
      readPlace(frame, isLoose(world, mark) ? mark : Mark.ownerEntity[mark], this.source);
      this.source.y += height * look.sourceHeightShare;
      this.sourceRadius = radius;
      readPlace(frame, mark, this.place);
      if (wholeTicks < Mark.windupTicks[mark]) this.windUp(world, mark, look, wholeTicks + alpha);
      else this.strike(world, mark, look, wholeTicks + alpha - Mark.windupTicks[mark]);
    }
  }

  private ready({ components: { Body } }: World, mark: number, look: AttackLook, place: Vector3): Cue {
    const cue = this.cue.at(place, 'news');
    cue.direction.set(Body.facingX[mark], 0, Body.facingZ[mark]);
    cue.colour = this.kit.conditions.colourOf(look.colour);
    return cue;
  }

  private windUp(world: World, mark: number, look: AttackLook, ticks: number): void {
    const { Body, Mark } = world.components;
    const { flight, source, place } = this;
    const cue = this.ready(world, mark, look, source);
    cue.scale = this.sourceRadius;
    cue.position.addScaledVector(cue.direction, cue.scale * 0.8);
    const gathers = Mark.isLead[mark] === 1 && this.kit.conditions.beats(GATHERINGS_PER_SECOND, mark) > 0;
    if (gathers) this.kit.flourishes.play(look.gathering, cue);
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
    flight.colour = cue.colour;
    flight.heading = this.kit.conditions.headingToEye;
    flight.entity = mark;
    flight.serial = Body.serial[mark];
    this.missiles.show(thrown, flight);
  }

  private strike(world: World, mark: number, look: AttackLook, ticks: number): void {
    const { Body, Mark } = world.components;
    const { flourishes, strokes, conditions } = this.kit;
    if (this.landedSerials[mark] !== Body.serial[mark]) this.land(world, mark, look);
    if (look.lingering) this.linger(world, mark, look);
    this.band.follow(world, mark, ticks);
    if (look.wake && conditions.beats(WAKES_PER_SECOND, mark) > 0) this.leaveWake(world, mark, look);
    const cue = this.ready(world, mark, look, this.source);
    cue.position.addScaledVector(cue.direction, this.sourceRadius * 0.8);
    // Half of the blow's time to sweep out, and the rest at full stretch.
    const swept = Mark.reach[mark] * Math.min(1, 0.2 + (1.6 * ticks) / Mark.activeTicks[mark]);
    const tip = this.place.addScaledVector(cue.direction, swept);
    if (isSweep(world, mark)) this.band.readPoint(FAR_END, tip);
    tip.y = world.terrain.heightAt(tip.x, tip.z);
    if (conditions.beats(BEAMS_PER_SECOND, mark) > 0) {
      for (let i = 0; i < look.beam.length; i++) strokes.draw(look.beam[i], cue, tip);
    }
    cue.scale = Mark.reach[mark];
    cue.direction.y = (Body.y[mark] - this.source.y) / cue.scale;
    cue.direction.normalize();
    if (conditions.beats(CRIES_PER_SECOND, mark) > 0) flourishes.play(look.cry, cue);
  }

  private leaveWake(world: World, mark: number, look: AttackLook): void {
    const { dice } = this.kit.conditions;
    const cue = this.ready(world, mark, look, this.place);
    const count = Math.ceil(this.band.length / WAKE_SPACING);
    for (let i = 0; i < count; i++) {
      this.band.readPoint((i + dice.faces[dice.roll(1)]) / count, cue.position);
      world.terrain.dropOntoSurface(cue.position);
      const isNear = cue.position.distanceTo(world.state.player.motor) < FARTHEST_WAKE;
      if (isNear) this.kit.flourishes.play(look.wake, cue);
    }
  }

  private linger(world: World, mark: number, look: AttackLook): void {
    const { conditions, flourishes } = this.kit;
    const { dice } = conditions;
    const side = 2 * world.components.Mark.reach[mark];
    const cue = this.ready(world, mark, look, this.place);
    for (let beats = conditions.beats(LINGERINGS_PER_SECOND * side * side, mark); beats > 0; beats--) {
      cue.position.x = this.place.x + side * (dice.faces[dice.roll(1)] - 0.5);
      cue.position.z = this.place.z + side * (dice.faces[dice.roll(1)] - 0.5);
      if (!markContains(world, mark, cue.position.x, cue.position.z)) continue;
      world.terrain.dropOntoSurface(cue.position);
      flourishes.play(look.lingering, cue);
    }
  }

  private land(world: World, mark: number, look: AttackLook): void {
    const { Body, Mark } = world.components;
    const { flourishes } = this.kit;
    const { dice } = this.kit.conditions;
    const { place } = this;
    this.landedSerials[mark] = Body.serial[mark];
    const cue = this.ready(world, mark, look, place);
    const reach = Mark.reach[mark];
    cue.scale = reach;
    flourishes.play(look.landing, cue);
    if (!look.debris) return;
    const breadth = Mark.shape[mark] === MarkShape.lane ? Mark.width[mark] : reach;
    const spacing = Math.max(MIN_DEBRIS_SPACING, (2 * Math.sqrt(reach * breadth)) / DEBRIS_LINES);
    cue.scale = 1;
    cue.priority = 'decoration';
    for (let x = -reach; x < reach; x += spacing) {
      for (let z = -reach; z < reach; z += spacing) {
        cue.position.x = place.x + x + spacing * dice.faces[dice.roll(1)];
        cue.position.z = place.z + z + spacing * dice.faces[dice.roll(1)];
        if (!markContains(world, mark, cue.position.x, cue.position.z)) continue;
        world.terrain.dropOntoSurface(cue.position);
        flourishes.play(look.debris, cue);
      }
    }
  }
}
