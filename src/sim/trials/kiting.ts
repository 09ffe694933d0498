import { headingOf, length2, turnToward } from '../../core/maths';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { type Command, setAim, setMove } from '../command';
import type { PlayerView } from '../state/player';
import type { WorldView } from '../state/world';

const LAP_RADIUS = 11;
/** Of each round, the first part is spent standing, as at a chest. */
const ROUND_TICKS = ticksOf(6);
const STANDING_TICKS = ticksOf(1);
const WARY_DISTANCE = 3.5;
/** In radians a second: an unhurried hand on the mouse. */
const LOOK_SPEED = 3;

/** Laps of the floor, swerving from whoever is near. The camera follows the run, unless it is what aims the weapon. */
export function kite(
  { state, members, components: { Body } }: WorldView,
  { motor, aimHeading, stats }: PlayerView,
  command: Command,
): void {
  let crowdX = 0;
  let crowdZ = 0;
  let swerveX = 0;
  let swerveZ = 0;
  for (const enemy of members.Enemy) {
    const dx = Body.x[enemy] - motor.x;
    const dz = Body.z[enemy] - motor.z;
    const weight = 1 / (1 + dx * dx + dz * dz);
    crowdX += dx * weight * weight;
    crowdZ += dz * weight * weight;
    if (dx * dx + dz * dz > WARY_DISTANCE * WARY_DISTANCE) continue;
    swerveX -= dx * weight;
    swerveZ -= dz * weight;
  }
  const radius = length2(motor.x, motor.z);
  const outX = radius > 0 ? motor.x / radius : 1;
  const outZ = radius > 0 ? motor.z / radius : 0;
  const outward = (LAP_RADIUS - radius) / LAP_RADIUS;
  const swerve = 1 / Math.max(1, length2(swerveX, swerveZ));
  const x = outZ + outX * outward + swerveX * swerve;
  const z = -outX + outZ * outward + swerveZ * swerve;
  const pace = state.tick % ROUND_TICKS < STANDING_TICKS ? 0 : 1 / (length2(x, z) + 1e-6);
  setMove(command, x * pace, z * pace);
  const wanted = stats.weapons[0].weapon.targeting.rule === 'camera' ? headingOf(crowdX, crowdZ) : headingOf(x, z);
  setAim(command, turnToward(aimHeading, wanted, LOOK_SPEED * SECONDS_PER_TICK));
}
