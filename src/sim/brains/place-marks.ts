// Turns a blow's data into marks on the floor: its aim, its copies and the beats of its volley.
import type { Blow } from '../../content/schemas/attack';
import { clamp, cos, length2, radians, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { MarkShape, MarkSource, MarkTravel, NO_AFFIX, NO_ENTITY } from '../ecs/components';
import { placeBody, placeOf, spawnBody } from '../rules/bodies';
import { emitAtBody } from '../rules/emit';
import type { World } from '../state/world';
import { findNextLink, haltCrowd } from './crowd-blows';
import { blowOfMark, isLoose } from './hitbox';
import { loadSizeOf } from './loads/carry';
import { beginThrow } from './loads/throws';
import { offsetOfMark } from './mark-offset';

const MARK = ['Body', 'Mark'] as const;
/** No throng of specialists can leave a Headliner with no mark to place. */
const KEPT_FOR_HEADLINER = 48;
/** An aim that leads the Performer stays this far inside the barrier, in u. */
const BARRIER_MARGIN = 2;

/** The fields that every mark of one blow has alike. */
const SHARED_FIELDS = [
  'attacker',
  'ownerEntity',
  'ownerSerial',
  'target',
  'source',
  'affix',
  'phaseIndex',
  'attackIndex',
  'beganTick',
  'damage',
  'hasHit',
  'originX',
  'originZ',
  'aimX',
  'aimZ',
  'beat',
] as const;

/** Places the first beat of the attack that is due, or of a habit or farewell: the attacker's own, or an affix's. */
export function beginBlow(world: World, attacker: number, source: number, affix = NO_AFFIX): void {
  const { Body, Enemy, Brain, Mark } = world.components;
  const lead = spawnMark(world, attacker);
  if (lead === NO_ENTITY) return;
  Mark.attacker[lead] = Enemy.kind[attacker];
  Mark.ownerEntity[lead] = attacker;
  Mark.ownerSerial[lead] = Body.serial[attacker];
  Mark.target[lead] = Enemy.target[attacker];
  Mark.source[lead] = source;
  Mark.affix[lead] = affix;
  Mark.phaseIndex[lead] = Brain.phaseIndex[attacker];
  Mark.attackIndex[lead] = Brain.attackIndex[attacker];
  Mark.beganTick[lead] = world.state.tick;
  Mark.damage[lead] = blowOfMark(world, lead).damage * Enemy.strength[attacker];
  takeAim(world, lead);
  if (source === MarkSource.farewell) Mark.ownerEntity[lead] = NO_ENTITY;
  layBeat(world, lead);
}

export function beginNextBeat(world: World, previous: number): void {
  const { Body, Mark } = world.components;
  const { hopReach, isAimedAfresh } = blowOfMark(world, previous).volley!;
  const link = hopReach > 0 ? findNextLink(world, previous, hopReach) : NO_ENTITY;
  const lead = hopReach > 0 && link === NO_ENTITY ? NO_ENTITY : copyMark(world, previous);
  if (lead === NO_ENTITY) return;
  Mark.beat[lead]++;
  if (isAimedAfresh && !isLoose(world, lead)) takeAim(world, lead);
  if (link !== NO_ENTITY) {
    Mark.originX[lead] = Body.x[link];
    Mark.originZ[lead] = Body.z[link];
  }
  layBeat(world, lead);
}

function spawnMark(world: World, attacker: number): number {
  return spawnBody(world, MARK, attacker === world.state.act.headlinerEntity ? 0 : KEPT_FOR_HEADLINER);
}

function copyMark(world: World, original: number): number {
  const { Mark } = world.components;
  const mark = spawnMark(world, Mark.ownerEntity[original]);
  if (mark !== NO_ENTITY) for (const field of SHARED_FIELDS) Mark[field][mark] = Mark[field][original];
  return mark;
}

/** The aim is fixed here, at the start of the windup: what is marked is what will be hit. */
function takeAim(world: World, lead: number): void {
  const { Body, Mark } = world.components;
  const { origin, leadSeconds } = blowOfMark(world, lead);
  const attacker = Mark.ownerEntity[lead];
  const player = world.players[Mark.target[lead]].motor;
  let x = player.x + player.velocityX * leadSeconds;
  let z = player.z + player.velocityZ * leadSeconds;
  const limit = Math.max(length2(player.x, player.z), world.terrain.arena.radius - BARRIER_MARGIN);
  const inward = clamp(limit / length2(x, z), 0, 1);
  x *= inward;
  z *= inward;
  const distance = length2(x - Body.x[attacker], z - Body.z[attacker]);
  Mark.aimX[lead] = distance > 0 ? (x - Body.x[attacker]) / distance : Body.facingX[attacker];
  Mark.aimZ[lead] = distance > 0 ? (z - Body.z[attacker]) / distance : Body.facingZ[attacker];
  Mark.originX[lead] = origin === 'self' ? Body.x[attacker] : x;
  Mark.originZ[lead] = origin === 'self' ? Body.z[attacker] : z;
  if (Mark.source[lead] !== MarkSource.attack) return;
  Body.facingX[attacker] = Mark.aimX[lead];
  Body.facingZ[attacker] = Mark.aimZ[lead];
}

function layBeat(world: World, lead: number): void {
  const { Mark } = world.components;
  const blow = blowOfMark(world, lead);
  const count = blow.copies?.count ?? 1;
  const size = blow.fitsLoad && !isLoose(world, lead) ? loadSizeOf(world, Mark.ownerEntity[lead]) : 1;
  Mark.isLead[lead] = 1;
  for (let copy = 0; copy < count; copy++) {
    const mark = copy === 0 ? lead : copyMark(world, lead);
    if (mark === NO_ENTITY) break;
    position(world, mark, blow, copy - (count - 1) / 2, size);
    measure(world, mark, blow, size);
    if (blow.throws) beginThrow(world, mark, blow.throws);
    if (blow.drivesCrowd) haltCrowd(world, mark);
  }
  // A whistle for every beat of a volley, or every footprint of a habit, would drown the warnings that matter.
  const isFootprint = Mark.source[lead] === MarkSource.habit && blow.origin === 'self' && !blow.travel;
  if (isFootprint || Mark.beat[lead] > 0) return;
  const { id } = world.content.bestiary.list[Mark.attacker[lead]];
  const source = isLoose(world, lead) ? lead : Mark.ownerEntity[lead];
  const to = placeOf(world, lead);
  emitAtBody(world, Mark.target[lead], source, {
    type: 'attack-windup',
    enemy: id,
    to,
    secondsToLanding: blow.windupSeconds,
  });
}

function position(world: World, mark: number, blow: Blow, fromMiddle: number, size: number): void {
  const { Body, Mark } = world.components;
  const { turn, forward, leftward } = offsetOfMark(blow, Mark.beat[mark], fromMiddle, size);
  const facingX = (Body.facingX[mark] = Mark.aimX[mark] * cos(turn) + Mark.aimZ[mark] * sin(turn));
  const facingZ = (Body.facingZ[mark] = Mark.aimZ[mark] * cos(turn) - Mark.aimX[mark] * sin(turn));
  const footing = {
    x: Mark.originX[mark] + facingX * forward + facingZ * leftward,
    y: world.players[Mark.target[mark]].motor.y,
    z: Mark.originZ[mark] + facingZ * forward - facingX * leftward,
  };
  world.terrain.dropOntoFooting(footing);
  placeBody(world, mark, footing.x, footing.y, footing.z);
}

function measure(world: World, mark: number, blow: Blow, size: number): void {
  const { Mark } = world.components;
  const { hitbox, travel } = blow;
  Mark.shape[mark] = MarkShape[hitbox.shape];
  Mark.reach[mark] = hitbox.shape === 'lane' ? hitbox.length : hitbox.radius * size;
  Mark.width[mark] =
    hitbox.shape === 'lane' ? hitbox.width * size : hitbox.shape === 'cone' ? radians(hitbox.arcDegrees) : 0;
  Mark.holeRadius[mark] = hitbox.shape === 'circle' ? hitbox.holeRadius * size : 0;
  Mark.height[mark] = blow.height ?? world.content.config.combat.markHeight;
  Mark.travel[mark] = MarkTravel[travel?.way ?? 'none'];
  Mark.thickness[mark] = travel?.thickness ?? 0;
  Mark.windupTicks[mark] = ticksOf(blow.windupSeconds);
  Mark.activeTicks[mark] = ticksOf(blow.activeSeconds + blow.lingerSeconds);
}
