// The life of a mark: it fills, lands, hurts once and is gone.
import { cos, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { MarkShape, MarkSource } from '../components';
import { hurtPlayer } from '../player/health';
import type { World } from '../world';
import { arcOf, bandShareAt, isSweep, landingTickOf, markHurts } from './hitbox';
import { landMark } from './landing';
import { attackOfMark, beginNextBeat, blowOfMark, isLoose } from './place-marks';
import { stealTickets } from './theft';

/** Killing the attacker calls its attack off, with whatever is left of the volley. */
export function strikeMarks(world: World): void {
  const { Body, Enemy, Mark } = world.components;
  const marks = world.members.Mark;
  const { tick } = world.state;
  for (let i = 0; i < marks.length; i++) {
    const mark = marks[i];
    const owner = Mark.ownerEntity[mark];
    const isOrphan = Body.serial[owner] !== Mark.ownerSerial[mark] || Enemy.health[owner] <= 0;
    if (isOrphan && !isLoose(world, mark)) {
      world.entities.removeLater(mark);
      continue;
    }
    if (isNextBeatDue(world, mark)) beginNextBeat(world, mark);
    const activeFor = tick - landingTickOf(world, mark);
    if (activeFor === 0) landMark(world, mark);
    if (activeFor >= Mark.activeTicks[mark]) world.entities.removeLater(mark);
    else if (activeFor >= 0) strike(world, mark, activeFor);
  }
}

/** Calls off the attack that an enemy has under way. Its habits go on. */
export function callOffAttack(world: World, attacker: number): void {
  const { Mark } = world.components;
  for (const mark of world.members.Mark) {
    if (Mark.ownerEntity[mark] === attacker && Mark.source[mark] === MarkSource.attack) Mark.ownerSerial[mark] = -1;
  }
}

function isNextBeatDue(world: World, mark: number): boolean {
  const { Body, Mark } = world.components;
  const volley = Mark.isLead[mark] === 1 ? blowOfMark(world, mark).volley : undefined;
  if (!volley || Mark.beat[mark] + 1 >= volley.count) return false;
  const lifeTicks = Mark.windupTicks[mark] + Mark.activeTicks[mark];
  return world.state.tick - Body.bornTick[mark] === Math.min(lifeTicks, ticksOf(volley.gapSeconds));
}

function strike(world: World, mark: number, activeFor: number): void {
  const { Mark } = world.components;
  const player = world.state.player.motor;
  if (isSweep(world, mark)) turnWithSweep(world, mark, activeFor);
  if (Mark.hasHit[mark] === 1 || !markHurts(world, mark, player.x, player.z, world.state.tick)) return;
  // Feet on the very lip of a ledge have the floor far below them, and are still no way out.
  if (!player.isGrounded && player.y - world.terrain.heightAt(player.x, player.z) > Mark.height[mark]) return;
  for (const other of world.members.Mark) if (isOfSameBlow(world, mark, other)) Mark.hasHit[other] = 1;
  const source = isLoose(world, mark) ? mark : Mark.ownerEntity[mark];
  const { id } = world.content.bestiary.list[Mark.attacker[mark]];
  const didLand = hurtPlayer(world, Mark.damage[mark], source, id, blowOfMark(world, mark).name);
  if (didLand && source !== mark) stealTickets(world, source, attackOfMark(world, mark)?.stealsShare ?? 0);
}

function isOfSameBlow({ components: { Mark } }: World, mark: number, other: number): boolean {
  return (
    Mark.ownerSerial[mark] === Mark.ownerSerial[other] &&
    Mark.beganTick[mark] === Mark.beganTick[other] &&
    Mark.source[mark] === Mark.source[other] &&
    Mark.affix[mark] === Mark.affix[other]
  );
}

function turnWithSweep(world: World, mark: number, activeFor: number): void {
  const { Body, Mark } = world.components;
  const isOwnAttack = Mark.isLead[mark] === 1 && Mark.source[mark] === MarkSource.attack && !isLoose(world, mark);
  if (!isOwnAttack || Mark.shape[mark] === MarkShape.lane) return;
  const turn = (bandShareAt(world, mark, activeFor) - 0.5) * arcOf(world, mark);
  Body.facingX[Mark.ownerEntity[mark]] = Body.facingX[mark] * cos(turn) + Body.facingZ[mark] * sin(turn);
  Body.facingZ[Mark.ownerEntity[mark]] = Body.facingZ[mark] * cos(turn) - Body.facingX[mark] * sin(turn);
}
