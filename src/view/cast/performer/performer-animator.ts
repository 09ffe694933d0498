// Blends the Performer's clips from the state of the run. Unlike the crowd, this one body is posed in script.
import { MathUtils } from 'three';
import type { ClipName } from '../../../content/schemas/motion';
import { clamp, length2, lerp, TAU, wrapAngle } from '../../../core/maths';
import { NO_LAUNCHER, type PlayerView } from '../../../sim/read';
import { severityOf } from '../../hurt';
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
  'surf',
  'flail',
  'dragged',
  'hang',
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
/** A surfer banks as a runner at this pace does, and follows this share of the slope of the heads. */
const SURF_BANK_PACE = 2.4;
const SURF_SLOPE_SHARE = 0.8;
/** In radians. */
const MOST_ROLL = 0.6;
const MOST_SURF_PITCH = 0.6;
/** The arms begin to flail at this share of the grip at which hands hurt. */
const FLAIL_FROM = 0.75;

function stanceOf({ mode, world: { state, player } }: Frame, isDragged: boolean): Stance {
  const { motor } = player;
  if (mode === 'select') return 'showOff';
  if (player.isDown || state.phase === 'defeat') return 'death';
  if (state.phase === 'victory') return 'bow';
  if (player.tricks.ride.cannon !== NO_LAUNCHER) return 'fly';
  if (player.tricks.ride.trapeze !== NO_LAUNCHER) return 'hang';
  if (motor.isSurfing) return 'surf';
  if (isDragged) return 'dragged';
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

function surfPitch({ motor }: PlayerView): number {
  const slope = Math.atan2(-motor.velocityY, length2(motor.velocityX, motor.velocityZ));
  return clamp(slope * SURF_SLOPE_SHARE, -MOST_SURF_PITCH, MOST_SURF_PITCH);
}

export class PerformerAnimator {
  heading = 0;
  /** Squash and stretch, as multipliers. */
  width = 1;
  height = 1;
  stance: Stance = 'idle';
  /** Of the last hurt, from 0 to 1. */
  hurtSeverity = 0;
  private draggedSeconds = -Infinity;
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
    this.springStrength = this.hurtSeverity = 0;
    this.draggedSeconds = -Infinity;
  }

  update(pose: SkeletonPose, clips: Clips, frame: Frame, clock: AnimationClock): void {
    const { player, content } = frame.world;
    const { motor, lastHurtTick } = player;
    this.readEvents(frame, clock);
    const stance = stanceOf(frame, clock.seconds - this.draggedSeconds < clips.dragged.seconds);
    const pace = stance === 'walk' ? length2(motor.velocityX, motor.velocityZ) / content.config.movement.speed : 0;
    if (stance !== this.stance || this.isFresh) this.phases[STANCES.indexOf(stance)] = this.stanceSeconds = 0;
    if (this.isFresh && stance === 'showOff') this.bounce(LANDING_SQUASH, 1, clock);
    this.stance = stance;

    pose.clear();
    const blend = this.isFresh ? 1 : 1 - Math.exp(-BLEND_RATE * clock.deltaSeconds);
    // A slow walk blends with idle, which shortens the stride.
    const stride = stance === 'walk' ? clamp(0.4 + pace, 0, 1) : 1;
    const { pinchGrip } = content.config.tricks.surf;
    const calm =
      stance === 'surf' ? 1 - MathUtils.smoothstep(player.tricks.grip, pinchGrip * FLAIL_FROM, (1 + pinchGrip) / 2) : 1;
    for (let index = 0; index < STANCES.length; index++) {
      const name = STANCES[index];
      const wanted = name === stance ? stride * calm : name === 'idle' ? 1 - stride : name === 'flail' ? 1 - calm : 0;
      const rate = name === 'walk' ? 0.45 + 0.55 * pace : 1;
      this.weights[index] = lerp(this.weights[index], wanted, blend);
      this.phases[index] += (rate * clock.deltaSeconds) / clips[name].seconds;
      if (this.weights[index] > 0.002) pose.add(clips[name], this.phases[index], this.weights[index]);
    }
    pose.add(clips.always, clock.seconds / clips.always.seconds, 1);
    const flinchShare = clock.secondsSince(lastHurtTick) / clips.flinch.seconds;
    if (flinchShare < 1) pose.add(clips.flinch, flinchShare, this.hurtSeverity);

    this.steer(frame, clock, pace);
    pose.lean(this.pitch, this.roll);
    this.squash(clock);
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
    const isSurfing = this.stance === 'surf';
    const runningPitch = this.stance === 'fly' ? cannonballPitch(world.player) : 0.16 * Math.min(pace, 1.6);
    const pitch = isSurfing ? surfPitch(world.player) : runningPitch;
    this.pitch = lerp(this.pitch, pitch, ease);
    this.roll = lerp(
      this.roll,
      clamp((-0.07 * (isSurfing ? SURF_BANK_PACE : pace) * turn) / deltaSeconds, -MOST_ROLL, MOST_ROLL),
      ease,
    );
  }

  private readEvents({ world }: Frame, clock: AnimationClock): void {
    for (const event of world.events) {
      if (event.owner !== world.player.index) continue;
      if (event.type === 'player-hurt') this.hurtSeverity = severityOf(event, world);
      if (event.type === 'surf-ended' && event.how === 'dragged') this.draggedSeconds = clock.seconds;
      if (event.type === 'surf-started') this.bounce(LANDING_SQUASH, 1, clock);
      if (event.type === 'player-jumped') {
        this.draggedSeconds = -Infinity;
        this.bounce(JUMP_STRETCH, 1, clock);
      }
      if (event.type === 'player-bounced' || event.type === 'player-launched') {
        this.bounce(JUMP_STRETCH, 1, clock);
        this.phases[STANCES.indexOf('tumble')] = 0;
      }
      if (event.type === 'player-landed')
        this.bounce(LANDING_SQUASH, Math.min(1, event.fallSpeed / FULL_LANDING_SPEED), clock);
    }
  }

  private squash(clock: AnimationClock): void {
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
