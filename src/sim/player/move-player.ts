import type { CrowdTuning } from '../../content/schemas/config/crowd';
import { aimHeadingOf, type Command } from '../command';
import { emitAtPlayer } from '../emit';
import { raise } from '../procs/raise';
import { multiplierOf } from '../stats/rules';
import { rideCannon } from '../tricks/cannon';
import type { World } from '../world';
import { stepMotor } from './motor';

/** Bodies slow the Performer, but never pin. */
export function crowdSpeedShare(touchingBodies: number, tuning: CrowdTuning): number {
  return Math.max(tuning.slowestShare, 1 - touchingBodies * tuning.slowPerBody);
}

export function movePlayer(world: World, command: Command): void {
  const { player } = world.state;
  const { motor } = player;
  const { movement, crowd } = world.content.config;
  const { speed, extraJumps } = world.stats.player;
  const { motorModifiers, mover } = world.scratch;
  motorModifiers.extraJumps = extraJumps;
  motorModifiers.speedMultiplier = multiplierOf(speed);
  motorModifiers.crowdShare = crowdSpeedShare(player.touchingBodies, crowd);
  const airJumpsBefore = motor.airJumpsUsed;
  player.aimHeading = aimHeadingOf(command);
  if (!rideCannon(world, command)) stepMotor(motor, command, world.terrain, movement, motorModifiers, mover);
  keepUnderRoof(world);
  if (motor.didJump) emitAtPlayer(world, 'player-jumped').flag = motor.airJumpsUsed > airJumpsBefore;
  if (motor.landingSpeed > 0) emitAtPlayer(world, 'player-landed').amount = motor.landingSpeed;
  if (motor.didJump) raise(world, 'jump');
  if (motor.landingSpeed > 0) raise(world, 'land');
}

/** Jumps in mid-air add up, and would otherwise go through the tent. */
function keepUnderRoof({ state, content }: World): void {
  const { motor } = state.player;
  const { ceilingHeight } = content.config.tricks;
  if (motor.y <= ceilingHeight || motor.y <= motor.previousY) return;
  motor.y = Math.max(ceilingHeight, motor.previousY);
  motor.velocityY = 0;
}
