import { PerspectiveCamera, Vector3 } from 'three';
import type { CameraTuning } from '../../content/schemas/config/camera';
import { clamp, headingOf, length2, lerp, radians, wrapAngle } from '../../core/maths';
import { RANGES } from '../../settings/settings';
import { ease } from '../ease';
import type { Frame } from '../layer';
import { Ceremonies } from './ceremonies';
import { Framing, Subject } from './framing';
import { DesiredOrbit, Orbit } from './orbit';
import { PivotTracker } from './pivot-tracker';
import { flyOverRing, framePortrait, type Pose } from './poses';
import { followTurnRate, limitPitch, restingPitch } from './rules';
import { Shake, shakeOfEvent } from './shake';

const NEAR_PLANE = 0.12;
const FAR_PLANE = 600;
/** An aim moves once a tick, which would judder on a faster display. */
const AIM_EASE_SECONDS = 0.05;

export type CameraFrame = Omit<Frame, 'camera' | 'alpha'>;

/** The player's camera. Only this class moves it. */
export class CameraRig {
  readonly lens = new PerspectiveCamera(62, 16 / 9, NEAR_PLANE, FAR_PLANE);
  /** The direction of forward movement. Only the player, a bot's aim or auto-follow turns it. */
  heading = 0;
  /** For a bot, which steers by what its own camera sees: the view turns with its aim, until the player looks round. */
  followsAim = false;
  /** The player's offset from the automatic pitch. */
  private pitchOffset = 0;
  /** What the framing of a Headliner or a prize adds to the automatic pitch. */
  private tilt = 0;
  private roll = 0;
  private lastSurfHeading = 0;
  private secondsSinceLook = 0;
  private isSettling = true;
  private fixedPose: Pose | null = null;
  private readonly pose: Pose = { eye: new Vector3(), target: new Vector3() };
  private readonly desired = new DesiredOrbit();
  private readonly subject = new Subject();
  private readonly framing: Framing;
  private readonly tracker: PivotTracker;
  private readonly orbit: Orbit;
  private readonly shaker: Shake;
  private readonly ceremonies: Ceremonies;

  constructor(private readonly tuning: CameraTuning) {
    this.tracker = new PivotTracker(tuning);
    this.framing = new Framing(tuning.framing);
    this.orbit = new Orbit(tuning);
    this.shaker = new Shake(tuning.shake);
    this.ceremonies = new Ceremonies(tuning.ceremony);
  }

  /** Before collision and ceremonies adjust it. */
  get pitch(): number {
    return limitPitch(this.automaticPitch + this.pitchOffset, this.tuning);
  }

  private get automaticPitch(): number {
    return restingPitch(this.tracker.crowding, this.tuning) + this.tilt;
  }

  /** Yaw is added to the heading; a positive pitch looks further down. */
  look(yawRadians: number, pitchRadians: number): void {
    if (yawRadians === 0 && pitchRadians === 0) return;
    this.heading = wrapAngle(this.heading + yawRadians);
    if (pitchRadians !== 0) this.choosePitch(this.pitch + pitchRadians);
    this.secondsSinceLook = 0;
    this.ceremonies.noticeTurn(length2(yawRadians, pitchRadians));
  }

  aim(heading: number, pitchDegrees?: number): void {
    this.heading = wrapAngle(heading);
    if (pitchDegrees !== undefined) this.choosePitch(radians(pitchDegrees));
  }

  /** Fixes the camera in place, ignoring collision. Null releases it. */
  fixPose(pose: Pose | null): void {
    this.fixedPose = pose;
  }

  /** The next frame jumps to where all easing would end. */
  settle(): void {
    this.isSettling = true;
  }

  /** A new Act begins, facing the way the Performer does. */
  reset(heading: number): void {
    this.heading = heading;
    this.pitchOffset = this.roll = this.shaker.strength = 0;
    this.ceremonies.reset();
    this.settle();
  }

  update(frame: CameraFrame): void {
    if (frame.mode === 'play') this.followPlay(frame);
    else if (frame.mode === 'title') flyOverRing(frame.realSeconds, frame.world.terrain.arena.ringRadius, this.pose);
    else framePortrait(frame.realSeconds, this.lens.aspect, this.pose);

    const { eye, target, fieldOfViewDegrees } = this.fixedPose ?? this.pose;
    const { lens } = this;
    lens.position.copy(eye);
    lens.lookAt(target.x, target.y, target.z);
    if (frame.mode === 'play' && !this.fixedPose) {
      lens.rotateZ(this.roll * frame.settings.shake);
      this.shaker.applyTo(lens, frame.settings.shake);
    }
    lens.fov = fieldOfViewDegrees ?? frame.settings.fieldOfViewDegrees;
    lens.updateProjectionMatrix();
    lens.updateMatrixWorld();
  }

  private choosePitch(pitch: number): void {
    this.pitchOffset = limitPitch(pitch, this.tuning) - this.automaticPitch;
  }

  private followPlay(frame: CameraFrame): void {
    const { world, settings, realDeltaSeconds } = frame;
    const { desired, orbit, pose, tracker, subject, framing, tuning } = this;
    const easingSeconds = this.isSettling ? Infinity : realDeltaSeconds;
    this.isSettling = false;
    this.shaker.advance(realDeltaSeconds);
    this.readEvents(frame);
    this.secondsSinceLook += realDeltaSeconds;
    if (this.secondsSinceLook > tuning.followDelaySeconds) {
      if (this.followsAim) this.turnTo(world.player.aimHeading, easingSeconds);
      else if (settings.cameraFollows) this.swingBehindRun(frame);
    }

    const { playerPosition } = frame;
    subject.find(world, playerPosition, tuning);
    tracker.follow(world, playerPosition, subject, easingSeconds, desired);
    this.tilt = framing.tilt(
      subject,
      playerPosition,
      this.heading,
      restingPitch(tracker.crowding, tuning),
      easingSeconds,
    );
    desired.entranceShare = 0;
    desired.heading = this.heading;
    desired.pitch = this.pitch;
    desired.distance =
      settings.cameraDistance * lerp(1, tuning.crowdedZoomOut, tracker.crowding) +
      tracker.giantHeight * tuning.giant.backPerHeight;
    desired.fieldOfViewDegrees = settings.fieldOfViewDegrees + tracker.crowding * tuning.crowdedWideningDegrees;
    this.followSurf(frame, easingSeconds);
    this.ceremonies.advance(world, frame.playDeltaSeconds, easingSeconds);
    if (!settings.skipCeremonies) this.ceremonies.applyTo(desired, world.player.motor.heading);
    orbit.riseOver(world.terrain.arena, desired, easingSeconds);
    framing.fit(subject, desired, this.lens.aspect, easingSeconds);
    orbit.place(world.terrain.arena, desired);
    Object.assign(pose.eye, orbit.eye);
    Object.assign(pose.target, orbit.target);
    pose.fieldOfViewDegrees = Math.min(desired.fieldOfViewDegrees, RANGES.fieldOfViewDegrees.max);
  }

  /** Speed and a surf are motion of the same kind as shake, so the same setting turns them down. */
  private followSurf({ world, settings, playDeltaSeconds }: CameraFrame, easingSeconds: number): void {
    const { desired, tracker } = this;
    const { surf, rush } = this.tuning;
    const { heading, isSurfing } = world.player.motor;
    const share = tracker.surfing * settings.shake;
    desired.fieldOfViewDegrees += Math.max(
      tracker.rush * rush.wideningDegrees * settings.shake,
      share * surf.wideningDegrees,
    );
    desired.distance *= lerp(1, surf.zoom, share);
    desired.pivot.y += surf.lift * share;
    if (playDeltaSeconds === 0) return;
    const fastestTurn = radians(world.content.config.tricks.surf.turnDegreesPerSecond) * playDeltaSeconds;
    const turn = isSurfing ? clamp(wrapAngle(heading - this.lastSurfHeading) / fastestTurn, -1, 1) : 0;
    this.lastSurfHeading = heading;
    this.roll = ease(this.roll, turn * radians(surf.rollDegrees), surf.easeSeconds, easingSeconds);
  }

  private readEvents({ world, playerPosition }: CameraFrame): void {
    const { Body } = world.components;
    for (const event of world.events) {
      this.shaker.add(event, shakeOfEvent(event, world.player, playerPosition, this.tuning.shake));
      if (event.type !== 'headliner-arrived') continue;
      const { entity } = event;
      this.ceremonies.startEntrance(Body.x[entity] - playerPosition.x, Body.z[entity] - playerPosition.z, this.heading);
    }
  }

  private turnTo(heading: number, easingSeconds: number): void {
    const turn = ease(0, wrapAngle(heading - this.heading), AIM_EASE_SECONDS, easingSeconds);
    this.heading = wrapAngle(this.heading + turn);
  }

  private swingBehindRun({ world, playDeltaSeconds }: CameraFrame): void {
    const { velocityX, velocityZ } = world.player.motor;
    const speedShare = length2(velocityX, velocityZ) / world.content.config.movement.speed;
    const rate = followTurnRate(this.heading, headingOf(velocityX, velocityZ), speedShare, this.tuning);
    this.heading = wrapAngle(this.heading + rate * playDeltaSeconds);
  }
}
