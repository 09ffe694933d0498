// The life of a mark: it fills, lands, hurts once and is gone.
import { cos, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { MarkShape, MarkSource } from '../ecs/components';
import { hurtPlayer } from '../rules/health';
import { isOnStage } from '../rules/troupe';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { fling } from './flings';
import {
  arcOf,
  attackOfMark,
  bandShareAt,
  blowOfMark,
  hasMarkHit,
  isLoose,
  isSweep,
  landingTickOf,
  markHurts,
} from './hitbox';
import { landMark } from './landing';
import { beginNextBeat } from './place-marks';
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
    if (ticksToNextBeat(world, mark) === 0) beginNextBeat(world, mark);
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

/** With the beats of volleys that are still to come. Habits do not count, or a trail of fire would end all attacks. */
export function countMarksAimedAt(world: World, player: Player): number {
  const { Mark } = world.components;
  let count = 0;
  for (const mark of world.members.Mark) {
    if (Mark.target[mark] !== player.index || Mark.source[mark] === MarkSource.habit) continue;
    count++;
    if (ticksToNextBeat(world, mark) < 0) continue;
    const { volley, copies } = blowOfMark(world, mark);
    count += (volley!.count - 1 - Mark.beat[mark]) * (copies?.count ?? 1);
  }
  return count;
}

/** Below 0 once it is laid, and for a mark that leads to none. */
function ticksToNextBeat(world: World, mark: number): number {
  const { Body, Mark } = world.components;
  const volley = Mark.isLead[mark] === 1 ? blowOfMark(world, mark).volley : undefined;
  if (!volley || Mark.beat[mark] + 1 >= volley.count) return -1;
  const lifeTicks = Mark.windupTicks[mark] + Mark.activeTicks[mark];
  return Body.bornTick[mark] + Math.min(lifeTicks, ticksOf(volley.gapSeconds)) - world.state.tick;
}

function strike(world: World, mark: number, activeFor: number): void {
  if (isSweep(world, mark)) turnWithSweep(world, mark, activeFor);
  for (const player of world.players) if (isOnStage(player)) strikePlayer(world, player, mark);
}

function strikePlayer(world: World, player: Player, mark: number): void {
  const { Mark } = world.components;
  const { x, y, z, isGrounded } = player.motor;
  if (hasMarkHit(world, mark, player) || !markHurts(world, mark, x, z, world.state.tick)) return;
  // Feet on the very lip of a ledge have the floor far below them, and are still no way out.
  if (!isGrounded && y - world.terrain.heightAt(x, z) > Mark.height[mark]) return;
  for (const other of world.members.Mark) if (isOfSameBlow(world, mark, other)) Mark.hasHit[other] |= 1 << player.index;
  const entity = isLoose(world, mark) ? mark : Mark.ownerEntity[mark];
  const enemy = world.content.bestiary.list[Mark.attacker[mark]].id;
  const { name, flings } = blowOfMark(world, mark);
  const didLand = hurtPlayer(world, player, Mark.damage[mark], { entity, enemy, attack: name });
  if (didLand && flings) fling(world, player, entity, flings);
  if (didLand && entity !== mark) stealTickets(world, player, entity, attackOfMark(world, mark)?.stealsShare ?? 0);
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
