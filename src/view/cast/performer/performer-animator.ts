// Blends the Performer's clips from the state of the run. Unlike the crowd, this one body is posed in script.
import type { ClipName } from '../../../content/schemas/motion';
import { clamp, length2, lerp, TAU, wrapAngle } from '../../../core/maths';
import { NO_LAUNCHER, type PlayerView } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { AnimationClock } from '../animation-clock';
import type { Clips } from '../models/clips';
import type { SkeletonPose } from '../models/skeleton-pose';

/** One of these plays at a time; the others fade out. */
const STANCES = [
  'idle',
  'walk',
  'skid',
  'slide',
  'tumble',
  'fly',
  'jump',
  'fall',
  'work',
  'death',
  'bow',
  'showOff',
] as const satisfies ClipName[];
type Stance = (typeof STANCES)[number];

const BLEND_RATE = 15;
const LEAN_RATE = 9;
const RUNNING_SPEED = 0.6;
/** Still travelling backward this fast after a sharp turn, in u/s, the Performer skids. */
const SKIDDING_SPEED = 0.5;
/** A throw's somersault is over once the fall is this fast, in u/s. */
const TUMBLE_END_SPEED = 7;
/** From upright, in radians. */
const BARREL_PITCH = Math.PI / 4;
/** As [width, height]. */
const JUMP_STRETCH = [0.86, 1.16];
const LANDING_SQUASH = [1.18, 0.82];
const SPRING_SECONDS = 0.32;
/** A landing slower than this, in u/s, squashes in proportion. */
const FULL_LANDING_SPEED = 10;
const SHOW_TURN_SECONDS = 11;

function stanceOf({ mode, world: { state, player } }: Frame): Stance {
  const { motor } = player;
  if (mode === 'select') return 'showOff';
  if (state.phase === 'defeat') return 'death';
  if (state.phase === 'victory') return 'bow';
  if (player.tricks.ride.cannon !== NO_LAUNCHER) return 'fly';
  if (motor.isSliding) return 'slide';
  if (motor.isThrown && motor.velocityY > -TUMBLE_END_SPEED) return 'tumble';
  if (!motor.isGrounded) return motor.velocityY > 0 ? 'jump' : 'fall';
  if (motor.velocityX * Math.sin(motor.heading) + motor.velocityZ * Math.cos(motor.heading) < -SKIDDING_SPEED)
    return 'skid';
  if (length2(motor.velocityX, motor.velocityZ) > RUNNING_SPEED) return 'walk';
  return player.interaction.isHolding ? 'work' : 'idle';
}

/** Head first along the barrel, and then along the arc. */
function cannonballPitch({ motor, tricks }: PlayerView): number {
  return tricks.ride.isFlying ? Math.atan2(length2(motor.velocityX, motor.velocityZ), motor.velocityY) : BARREL_PITCH;
}

export class PerformerAnimator {
  heading = 0;
  /** Squash and stretch, as multipliers. */
  width = 1;
  height = 1;
  stance: Stance = 'idle';
  private readonly weights = new Float64Array(STANCES.length);
  private readonly phases = new Float64Array(STANCES.length);
  private isFresh = true;
  private stanceSeconds = 0;
  private pitch = 0;
  private roll = 0;
  private spring = JUMP_STRETCH;
  private springStrength = 0;
  private springSeconds = 0;

  reset(): void {
    this.isFresh = true;
    this.springStrength = 0;
  }

  update(pose: SkeletonPose, clips: Clips, frame: Frame, clock: AnimationClock): void {
    const { player, content } = frame.world;
    const { motor, lastHurtTick } = player;
    const stance = stanceOf(frame);
    const pace = stance === 'walk' ? length2(motor.velocityX, motor.velocityZ) / content.config.movement.speed : 0;
    if (stance !== this.stance || this.isFresh) this.phases[STANCES.indexOf(stance)] = this.stanceSeconds = 0;
    if (this.isFresh && stance === 'showOff') this.bounce(LANDING_SQUASH, 1, clock);
    this.stance = stance;

    pose.clear();
    const blend = this.isFresh ? 1 : 1 - Math.exp(-BLEND_RATE * clock.deltaSeconds);
    // A slow walk blends with idle, which shortens the stride.
    const stride = stance === 'walk' ? clamp(0.4 + pace, 0, 1) : 1;
    for (let index = 0; index < STANCES.length; index++) {
      const name = STANCES[index];
      const wanted = name === stance ? stride : name === 'idle' ? 1 - stride : 0;
      const rate = name === 'walk' ? 0.45 + 0.55 * pace : 1;
      this.weights[index] = lerp(this.weights[index], wanted, blend);
      this.phases[index] += (rate * clock.deltaSeconds) / clips[name].seconds;
      if (this.weights[index] > 0.002) pose.add(clips[name], this.phases[index], this.weights[index]);
    }
    pose.add(clips.always, clock.seconds / clips.always.seconds, 1);
    const flinchShare = clock.secondsSince(lastHurtTick) / clips.flinch.seconds;
    if (flinchShare < 1) pose.add(clips.flinch, flinchShare, 1);

    this.steer(frame, clock, pace);
    pose.lean(this.pitch, this.roll);
    this.squash(frame, clock);
    this.isFresh = false;
  }

  private steer({ world, camera, playerPosition }: Frame, { deltaSeconds }: AnimationClock, pace: number): void {
    this.stanceSeconds += deltaSeconds;
    const toCamera = Math.atan2(camera.position.x - playerPosition.x, camera.position.z - playerPosition.z);
    let wanted = this.stance === 'bow' ? toCamera : world.player.motor.heading;
    if (this.stance === 'showOff') {
      // It turns slowly while facing the camera, and quickly while facing away.
      const turned = (TAU * this.stanceSeconds) / SHOW_TURN_SECONDS;
      wanted = toCamera + turned - 1.15 * Math.sin(turned) + 0.15 * Math.sin(2 * turned);
    }
    const turn = wrapAngle(wanted - this.heading) * (this.isFresh ? 1 : 1 - Math.exp(-28 * deltaSeconds));
    this.heading += turn;
    if (deltaSeconds === 0) return;
    const ease = 1 - Math.exp(-LEAN_RATE * deltaSeconds);
    const pitch = this.stance === 'fly' ? cannonballPitch(world.player) : 0.16 * Math.min(pace, 1.6);
    this.pitch = lerp(this.pitch, pitch, ease);
    this.roll = lerp(this.roll, clamp((-0.07 * pace * turn) / deltaSeconds, -0.45, 0.45), ease);
  }

  private squash({ world: { events, player } }: Frame, clock: AnimationClock): void {
    for (const event of events) {
      if (event.owner !== player.index) continue;
      if (event.type === 'player-jumped') this.bounce(JUMP_STRETCH, 1, clock);
      if (event.type === 'player-bounced' || event.type === 'player-launched') {
        this.bounce(JUMP_STRETCH, 1, clock);
        this.phases[STANCES.indexOf('tumble')] = 0;
      }
      if (event.type === 'player-landed')
        this.bounce(LANDING_SQUASH, Math.min(1, event.fallSpeed / FULL_LANDING_SPEED), clock);
    }
    const share = clamp((clock.seconds - this.springSeconds) / SPRING_SECONDS, 0, 1);
    const strength = this.springStrength * (1 - share * share) * Math.cos(share * share * 1.3 * Math.PI);
    this.width = lerp(1, this.spring[0], strength);
    this.height = lerp(1, this.spring[1], strength);
  }

  private bounce(spring: number[], strength: number, clock: AnimationClock): void {
    this.spring = spring;
    this.springStrength = strength;
    this.springSeconds = clock.seconds;
  }
}
