import type { RuleId } from '../../content/perk-rules';
import type { CrowdTuning } from '../../content/schemas/config/crowd';
import { hasMarkHit, mustBeLeft } from '../brains/hitbox';
import { aimHeadingOf, type Command } from '../command';
import { isOnHeads, type Motor, type MotorModifiers, stepMotor } from '../motor/motor';
import { emitAtPlayer } from '../rules/emit';
import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import { type Player, type PlayerView } from '../state/player';
import { type World, type WorldView } from '../state/world';
import { multiplierOf } from '../stats/formulas';
import { rideCannon } from '../tricks/cannon';
import { walkOnHeads } from '../tricks/head-walk';
import { rideCrowd } from '../tricks/surf';
import { rideTrapeze } from '../tricks/trapeze';
import { findWallFooting, makeExtraMoves } from './extra-moves';

/** Bodies slow the Performer, but never pin. */
export function crowdSpeedShare(touchingBodies: number, tuning: CrowdTuning): number {
  return Math.max(tuning.slowestShare, 1 - touchingBodies * tuning.slowPerBody);
}

export function modifiersOf(world: WorldView, player: PlayerView): MotorModifiers {
  const { motor, stats } = player;
  return {
    speedMultiplier: multiplierOf(stats.speed),
    crowdShare: crowdSpeedShare(player.touchingBodies, world.content.config.crowd),
    isEscaping: world.members.Mark.some(
      (mark) => !hasMarkHit(world, mark, player) && mustBeLeft(world, mark, motor.x, motor.z),
    ),
    extraJumps: stats.extraJumps,
  };
}

export function movePlayer(world: World, player: Player, command: Command): void {
  const { motor, stats } = player;
  const { tricks } = world.content.config;
  const modifiers = modifiersOf(world, player);
  const airJumpsBefore = motor.airJumpsUsed;
  player.aimHeading = aimHeadingOf(command);
  const isCarried =
    rideCannon(world, player, command) || rideTrapeze(world, player, command) || rideCrowd(world, player, command);
  if (!isCarried) {
    const velocity = { x: motor.velocityX, z: motor.velocityZ };
    const footing = { wasGrounded: motor.isGrounded, wasOnHeads: isOnHeads(motor) };
    const onRule = (rule: RuleId): void => {
      showRule(world, player, rule);
      if (rule === 'wallRebound') raise(world, player, 'slide');
    };
    findWallFooting(world.terrain, player, command, onRule);
    stepMotor(motor, command, world.terrain, stats.movement, modifiers);
    if (stats.rules.headWalk) walkOnHeads(world, player, command, footing);
    makeExtraMoves(player, command, velocity, onRule);
  }
  keepUnderRoof(motor, tricks.ceilingHeight);
  if (motor.didJump) {
    emitAtPlayer(world, player, { type: 'player-jumped', isInMidAir: motor.airJumpsUsed > airJumpsBefore });
    raise(world, player, 'jump');
  }
  if (motor.landingSpeed > 0) {
    emitAtPlayer(world, player, { type: 'player-landed', fallSpeed: motor.landingSpeed });
    raise(world, player, 'land');
  }
}

/** Jumps in mid-air add up, and would otherwise go through the tent. */
export function keepUnderRoof(motor: Motor, ceilingHeight: number): void {
  if (motor.y <= ceilingHeight || motor.y <= motor.previousY) return;
  motor.y = Math.max(ceilingHeight, motor.previousY);
  motor.velocityY = 0;
}
