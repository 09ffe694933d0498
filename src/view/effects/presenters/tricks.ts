import { Vector3 } from 'three';
import type { FeelTuning, Moment } from '../../../content/schemas/config/feel';
import { length3 } from '../../../core/maths';
import type { GameEvent } from '../../../sim/events';
import { pointOnArc } from '../../../sim/tricks/cannon-aim';
import { NO_LAUNCHER } from '../../../sim/tricks/trick-state';
import type { Frame } from '../../layer';
import { Cue } from '../cue';
import type { Kit } from '../kit';
import type { Presenter } from './presenter';

/** Between one puff of a wake and the next, in u. */
const WAKE_SPACING = 0.6;
const ARC_DASHES = 22;
const BEACON_HEIGHT = 12;
const DASH_SHARE = 0.6;
const DASHES_PER_SECOND = 3;
/** Each bounce of a chain looks this much smaller than the last, which is the warning that it will end. */
const BOUNCE_FADE = 0.18;

/** Slides, head bounces and launchers. */
export class Tricks implements Presenter {
  private readonly cue = new Cue();
  private readonly dashEnd = new Vector3();
  private wakeLeft = 0;

  constructor(
    private readonly feel: FeelTuning,
    private readonly kit: Kit,
  ) {}

  hear(event: GameEvent, frame: Frame): void {
    const cue = this.cue.at(event, 'news');
    const { motor } = frame.world.state.player;
    switch (event.type) {
      case 'player-slid':
        this.aimBackward(frame);
        return event.flag ? this.play('slide') : undefined;
      case 'player-bowled':
        // At the leading foot, so that it does not hide the Performer.
        cue.position.x += Math.sin(motor.heading);
        cue.position.z += Math.cos(motor.heading);
        return this.play('skittles');
      case 'player-bounced':
        cue.scale = Math.max(0.5, 1.2 - BOUNCE_FADE * (event.amount - 1));
        return this.play('headBounce');
      case 'player-launched':
        if (event.flag) cue.direction.set(Math.sin(motor.heading), 1, Math.cos(motor.heading)).normalize();
        return this.kit.flourishes.play(frame.world.content.launchers.get(event.id).flourish, cue);
      case 'trick':
        return event.id === 'close-call' ? this.play('closeCall') : undefined;
      default:
    }
  }

  show(frame: Frame): void {
    const { phase, player, tricks } = frame.world.state;
    if (phase !== 'playing') return;
    const { motor } = player;
    if (tricks.ride.cannon !== NO_LAUNCHER) this.showAim(frame);
    if (!motor.isSliding && !motor.isCarried && !tricks.ride.isFlying) return;
    this.wakeLeft -= length3(motor.velocityX, motor.velocityY, motor.velocityZ) * frame.playDeltaSeconds;
    if (this.wakeLeft > 0) return;
    this.wakeLeft = WAKE_SPACING;
    this.cue.at(frame.playerPosition);
    this.aimBackward(frame);
    this.play(motor.isSliding ? 'slideWake' : 'rush');
  }

  private showAim({ world }: Frame): void {
    const { cue, dashEnd, kit } = this;
    const { arc, isFlying } = world.state.tricks.ride;
    kit.decals.show(this.feel.cannonAim.target, cue.at(arc.to, 'news'));
    if (isFlying) return;
    kit.strokes.show(this.feel.cannonAim.beacon, cue, dashEnd.copy(arc.to).setY(arc.to.y + BEACON_HEIGHT));
    const march = (kit.conditions.now * DASHES_PER_SECOND) % 1;
    for (let dash = 1; dash < ARC_DASHES; dash++) {
      pointOnArc(arc, (dash + march) / ARC_DASHES, cue.position);
      pointOnArc(arc, Math.min(1, (dash + march + DASH_SHARE) / ARC_DASHES), dashEnd);
      kit.strokes.show(this.feel.cannonAim.arc, cue, dashEnd);
    }
  }

  private aimBackward({ world }: Frame): void {
    const { velocityX, velocityY, velocityZ } = world.state.player.motor;
    this.cue.direction.set(-velocityX, -velocityY, -velocityZ).normalize();
  }

  private play(moment: Moment): void {
    this.kit.flourishes.play(this.feel.moments[moment], this.cue);
  }
}
