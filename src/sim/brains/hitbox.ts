// Where a mark lies, and where it hurts when. The picture and the bots read marks through the same rules.
import type { Attack, Blow } from '../../content/schemas/attack';
import { atan2, cos, TAU } from '../../core/maths';
import { MarkShape, MarkSource, MarkTravel, NO_AFFIX, NO_ENTITY } from '../ecs/components';
import type { PlayerView } from '../state/player';
import type { WorldView } from '../state/world';

/** An escape from a mark ends this far outside it, in u. */
const ESCAPE_MARGIN = 0.5;

/** Whether a place on the floor plan is inside a mark, or within about `margin` of it. */
export function markContains(world: WorldView, mark: number, x: number, z: number, margin = 0): boolean {
  const { Body, Mark } = world.components;
  const dx = x - Body.x[mark];
  const dz = z - Body.z[mark];
  const along = dx * Body.facingX[mark] + dz * Body.facingZ[mark];
  if (Mark.shape[mark] === MarkShape.lane) {
    const across = Math.abs(dx * Body.facingZ[mark] - dz * Body.facingX[mark]);
    return along >= -margin && along <= Mark.reach[mark] + margin && across <= Mark.width[mark] / 2 + margin;
  }
  const distance = Math.sqrt(dx * dx + dz * dz);
  if (distance > Mark.reach[mark] + margin || distance < Mark.holeRadius[mark] - margin) return false;
  return Mark.shape[mark] === MarkShape.circle || along + margin >= distance * cos(Mark.width[mark] / 2);
}

export function landingTickOf({ components: { Body, Mark } }: WorldView, mark: number): number {
  return Body.bornTick[mark] + Mark.windupTicks[mark];
}

/** The angle that a sweep turns through. */
export function arcOf({ components: { Mark } }: WorldView, mark: number): number {
  return Mark.shape[mark] === MarkShape.circle ? TAU : Mark.width[mark];
}

export function isSweep({ components: { Mark } }: WorldView, mark: number): boolean {
  return Mark.travel[mark] === MarkTravel.leftward || Mark.travel[mark] === MarkTravel.rightward;
}

/** Whether a plain jump clears it with time to spare. */
export function isLow({ components: { Mark }, content }: WorldView, mark: number): boolean {
  return Mark.height[mark] <= content.config.movement.jumpHeight / 2;
}

/** A low band, which is jumped where one stands. */
export function isWave(world: WorldView, mark: number): boolean {
  return isLow(world, mark) && world.components.Mark.travel[mark] !== MarkTravel.none;
}

/** Whether a place lies in a mark that has to be left on foot. */
export function mustBeLeft(world: WorldView, mark: number, x: number, z: number): boolean {
  return markContains(world, mark, x, z, ESCAPE_MARGIN) && !isWave(world, mark);
}

/** Where its band is after this many active ticks: from 0 to 1, outward or leftward. */
export function bandShareAt({ components: { Mark } }: WorldView, mark: number, activeTicks: number): number {
  const share = activeTicks / Mark.activeTicks[mark];
  const travel = Mark.travel[mark];
  return travel === MarkTravel.inward || travel === MarkTravel.rightward ? 1 - share : share;
}

/** Whether a mark hurts whoever stands at a place during a tick. A band takes in all that it crosses in that tick. */
export function markHurts(world: WorldView, mark: number, x: number, z: number, tick: number, margin = 0): boolean {
  const { Body, Mark } = world.components;
  const activeFor = tick - landingTickOf(world, mark);
  if (activeFor < 0 || activeFor >= Mark.activeTicks[mark] || !markContains(world, mark, x, z, margin)) return false;
  if (Mark.travel[mark] === MarkTravel.none) return true;

  const dx = x - Body.x[mark];
  const dz = z - Body.z[mark];
  const along = dx * Body.facingX[mark] + dz * Body.facingZ[mark];
  const leftward = dx * Body.facingZ[mark] - dz * Body.facingX[mark];
  const distance = Math.sqrt(dx * dx + dz * dz);
  const isLane = Mark.shape[mark] === MarkShape.lane;
  // The length of the band's path through this place, and how far down that path the place is.
  let path = Mark.reach[mark] - Mark.holeRadius[mark];
  let place = (isLane ? along : distance) - Mark.holeRadius[mark];
  if (isSweep(world, mark)) {
    path = isLane ? Mark.width[mark] : arcOf(world, mark) * distance;
    place = path / 2 + (isLane ? leftward : atan2(leftward, along) * distance);
  }
  const apart = Math.abs(place - path * bandShareAt(world, mark, activeFor + 0.5));
  return apart <= (Mark.thickness[mark] + path / Mark.activeTicks[mark]) / 2 + margin;
}

/** A blow hits each player once. */
export function hasMarkHit({ components: { Mark } }: WorldView, mark: number, { index }: PlayerView): boolean {
  return (Mark.hasHit[mark] & (1 << index)) !== 0;
}

export function blowOfMark(world: WorldView, mark: number): Blow {
  const { Mark } = world.components;
  const { affixes, bestiary } = world.content;
  const traits =
    Mark.affix[mark] === NO_AFFIX ? bestiary.list[Mark.attacker[mark]].brain! : affixes.list[Mark.affix[mark]];
  return attackOfMark(world, mark) ?? (Mark.source[mark] === MarkSource.habit ? traits.habit! : traits.farewell!);
}

/** Undefined for a habit or a farewell. */
export function attackOfMark({ content, components: { Mark } }: WorldView, mark: number): Attack | undefined {
  if (Mark.source[mark] !== MarkSource.attack) return undefined;
  const { brain } = content.bestiary.list[Mark.attacker[mark]];
  return brain!.phases[Mark.phaseIndex[mark]].attacks[Mark.attackIndex[mark]];
}

/** A loose mark has outlived its attacker, and nothing calls it off. */
export function isLoose({ components: { Mark } }: WorldView, mark: number): boolean {
  return Mark.ownerEntity[mark] === NO_ENTITY;
}
