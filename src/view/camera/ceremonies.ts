import type { CameraTuning } from '../../content/schemas/config/camera';
import { clamp, headingOf, lerp, radians, wrapAngle } from '../../core/maths';
import { markContains, type RunView } from '../../sim/read';
import { ease } from '../ease';
import type { DesiredOrbit } from './orbit';

type CeremonyTuning = CameraTuning['ceremony'];

/** A turn this large, less DRIFT_PER_SECOND, cancels a ceremony at any frame rate. */
const DELIBERATE_TURN = radians(3);
const DRIFT_PER_SECOND = radians(8);

/** An entrance looks this far past the Headliner, so that the Performer does not stand in front of it. */
const ASIDE = radians(13);

/** In u. A mark farther off than this is no reason to cut an entrance short. */
const NEAR_MARK = 6;

function isInDanger(world: RunView, tuning: CeremonyTuning): boolean {
  const { player } = world;
  const isWeak = player.health < player.stats.maxHealth * tuning.dangerHealthShare;
  if (isWeak) return true;
  return world.members.Mark.some((mark) => markContains(world, mark, player.motor.x, player.motor.z, NEAR_MARK));
}

/**
 * The Headliner's entrance, the Ovation and the Curtain Call. They change the view but not the steering
 * heading. Danger or a turn of the mouse cancels an entrance.
 */
export class Ceremonies {
  private entranceSecondsLeft = 0;
  private entranceShare = 0;
  private glance = 0;
  private bowShare = 0;
  private isBowSkipped = false;
  private ovationShare = 0;
  private recentTurn = 0;

  constructor(private readonly tuning: CeremonyTuning) {}

  reset(): void {
    this.entranceSecondsLeft = this.entranceShare = this.bowShare = this.ovationShare = this.recentTurn = 0;
    this.isBowSkipped = false;
  }

  startEntrance(arrivalX: number, arrivalZ: number, heading: number): void {
    const limit = radians(this.tuning.entranceGlanceDegrees);
    this.entranceSecondsLeft = this.tuning.entranceSeconds;
    const turn = wrapAngle(headingOf(arrivalX, arrivalZ) - heading);
    this.glance = clamp(turn - (turn < 0 ? -ASIDE : ASIDE), -limit, limit);
  }

  noticeTurn(angle: number): void {
    this.recentTurn += angle;
    if (this.recentTurn < DELIBERATE_TURN) return;
    this.recentTurn = 0;
    this.entranceSecondsLeft = 0;
    this.isBowSkipped = this.bowShare > 0;
  }

  advance(world: RunView, deltaSeconds: number, easingSeconds: number): void {
    const { tuning } = this;
    this.recentTurn = Math.max(0, this.recentTurn - DRIFT_PER_SECOND * easingSeconds);
    const isApplauded = world.player.tricks.ovationTicksLeft > 0;
    this.ovationShare = ease(this.ovationShare, Number(isApplauded), tuning.easeSeconds, easingSeconds);
    this.entranceSecondsLeft = isInDanger(world, tuning) ? 0 : Math.max(0, this.entranceSecondsLeft - deltaSeconds);
    this.entranceShare = ease(
      this.entranceShare,
      Number(this.entranceSecondsLeft > 0),
      tuning.easeSeconds,
      easingSeconds,
    );
    const isBowing = world.state.phase === 'victory' && !this.isBowSkipped;
    this.bowShare = ease(this.bowShare, Number(isBowing), tuning.easeSeconds * 2, easingSeconds);
  }

  applyTo(desired: DesiredOrbit, performerHeading: number): void {
    const { tuning, entranceShare, bowShare } = this;
    desired.entranceShare = entranceShare;
    desired.heading += this.glance * entranceShare;
    desired.pitch = lerp(desired.pitch, radians(tuning.entrancePitchDegrees), entranceShare);
    desired.distance *= lerp(1, tuning.entranceZoomOut, entranceShare);
    desired.fieldOfViewDegrees -= tuning.entranceNarrowingDegrees * entranceShare;
    desired.distance *= lerp(1, tuning.ovationZoomOut, this.ovationShare);

    desired.heading += wrapAngle(performerHeading + Math.PI - desired.heading) * bowShare;
    desired.pitch = lerp(desired.pitch, radians(tuning.curtainCallPitchDegrees), bowShare);
    desired.distance = lerp(desired.distance, tuning.curtainCallDistance, bowShare);
  }
}
