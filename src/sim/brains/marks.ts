import type { Attack } from '../../content/schemas/brain';
import { length2, radians } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { MarkShape, NO_ENTITY } from '../components';
import { placeBody, spawnBody } from '../ecs/spawn-body';
import { emitAtBody } from '../emit';
import { hurtPlayer } from '../player/health';
import type { World } from '../world';
import { markContains } from './hitbox';

const MARK = ['Body', 'Mark'] as const;

/** The aim is fixed here, at the start of the windup: what is marked is what will be hit. */
export function placeMark(world: World, attacker: number, attack: Attack): void {
  const { Body, Enemy, Brain, Mark } = world.components;
  const player = world.state.player.motor;
  const distance = length2(player.x - Body.x[attacker], player.z - Body.z[attacker]);
  if (distance > 0) {
    Body.facingX[attacker] = (player.x - Body.x[attacker]) / distance;
    Body.facingZ[attacker] = (player.z - Body.z[attacker]) / distance;
  }
  const mark = spawnBody(world, MARK);
  if (mark === NO_ENTITY) return;
  const x = attack.origin === 'self' ? Body.x[attacker] : player.x;
  const z = attack.origin === 'self' ? Body.z[attacker] : player.z;
  placeBody(world, mark, x, world.terrain.heightAt(x, z), z);
  Body.facingX[mark] = Body.facingX[attacker];
  Body.facingZ[mark] = Body.facingZ[attacker];
  const { hitbox } = attack;
  Mark.attacker[mark] = Enemy.kind[attacker];
  Mark.ownerEntity[mark] = attacker;
  Mark.ownerSerial[mark] = Body.serial[attacker];
  Mark.phaseIndex[mark] = Brain.phaseIndex[attacker];
  Mark.attackIndex[mark] = Brain.attackIndex[attacker];
  Mark.shape[mark] = MarkShape[hitbox.shape];
  Mark.reach[mark] = hitbox.shape === 'lane' ? hitbox.length : hitbox.radius;
  Mark.width[mark] = hitbox.shape === 'lane' ? hitbox.width : hitbox.shape === 'cone' ? radians(hitbox.arcDegrees) : 0;
  Mark.windupTicks[mark] = ticksOf(attack.windupSeconds);
  Mark.activeTicks[mark] = ticksOf(attack.activeSeconds);
  Mark.damage[mark] = attack.damage * Enemy.strength[attacker];

  const event = emitAtBody(world, 'attack-windup', attacker, world.content.bestiary.list[Enemy.kind[attacker]].id);
  event.amount = attack.windupSeconds;
  event.toX = x;
  event.toY = Body.y[mark];
  event.toZ = z;
}

export function attackOfMark({ content, components: { Mark } }: World, mark: number): Attack {
  const { brain } = content.bestiary.list[Mark.attacker[mark]];
  return brain!.phases[Mark.phaseIndex[mark]].attacks[Mark.attackIndex[mark]];
}

/** Killing the attacker calls its attack off. */
export function strikeMarks(world: World): void {
  const { Body, Enemy, Mark } = world.components;
  const marks = world.members.Mark;
  const player = world.state.player.motor;
  for (let i = 0; i < marks.length; i++) {
    const mark = marks[i];
    const owner = Mark.ownerEntity[mark];
    const activeFor = world.state.tick - Body.bornTick[mark] - Mark.windupTicks[mark];
    const isOrphan = Body.serial[owner] !== Mark.ownerSerial[mark] || Enemy.health[owner] <= 0;
    if (isOrphan || activeFor >= Mark.activeTicks[mark]) {
      world.entities.removeLater(mark);
      continue;
    }
    if (activeFor < 0 || Mark.hasHit[mark] === 1) continue;
    const attack = attackOfMark(world, mark);
    if (activeFor === 0) emitAtBody(world, 'attack-landed', mark, attack.sound).amount = Mark.reach[mark];
    if (!markContains(world, mark, player.x, player.z)) continue;
    if (player.y - world.terrain.heightAt(player.x, player.z) > world.content.config.combat.markHeight) continue;
    Mark.hasHit[mark] = 1;
    hurtPlayer(world, Mark.damage[mark], owner, world.content.bestiary.list[Mark.attacker[mark]].id, attack.name);
  }
}
