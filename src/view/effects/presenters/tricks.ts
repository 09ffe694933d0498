import { Vector3 } from 'three';
import type { FeelTuning, Moment } from '../../../content/schemas/config/feel';
import { length3 } from '../../../core/maths';
import { type GameEvent, NO_LAUNCHER, NO_PLAYER, type PlayerView, pointOnArc } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { Presenter } from './presenter';

/** Between one puff of a wake and the next, in u. */
const WAKE_SPACING = 0.6;
const ARC_DASHES = 22;
const BEACON_HEIGHT = 12;
const DASH_SHARE = 0.6;
const DASHES_PER_SECOND = 3;
/** Each bounce of a chain looks this much smaller than the last, which is the warning that it will end. */
const BOUNCE_FADE = 0.18;

/** Slides, surfs, head bounces and launchers. */
export class Tricks implements Presenter {
  private readonly emitter = new Emitter();
  private readonly dashEnd = new Vector3();
  private wakeLeft = 0;

  constructor(
    private readonly feel: FeelTuning,
    private readonly effects: EffectBatches,
  ) {}

  onEvent(event: GameEvent, frame: Frame): void {
    const emitter = this.emitter.at(event, 'essential');
    if (event.owner === NO_PLAYER) return;
    const { motor } = frame.world.players[event.owner];
    switch (event.type) {
      case 'player-slid':
        this.aimBackward(motor);
        return event.isKick ? this.play('slide') : undefined;
      case 'player-bowled':
        // At the leading foot, so that it does not hide the Performer.
        emitter.position.x += Math.sin(motor.heading);
        emitter.position.z += Math.cos(motor.heading);
        return this.play('skittles');
      case 'player-bounced':
        emitter.scale = Math.max(0.5, 1.2 - BOUNCE_FADE * (event.placeInChain - 1));
        return this.play('headBounce');
      case 'player-launched':
        if (event.isCannon) emitter.direction.set(Math.sin(motor.heading), 1, Math.cos(motor.heading)).normalize();
        return this.effects.flourishes.play(frame.world.content.launchers.get(event.launcher).flourish, emitter);
      case 'surf-started':
        return this.play('surfStart');
      case 'surf-ended':
        if (event.how !== 'left') this.play(event.how === 'jumped' ? 'surfJump' : 'dragged');
        return;
      case 'trick':
        return event.trick === 'close-call' ? this.play('closeCall') : undefined;
      default:
    }
  }

  show(frame: Frame): void {
    const { motor, tricks } = frame.world.player;
    if (frame.world.state.phase !== 'playing') return;
    if (tricks.ride.cannon !== NO_LAUNCHER && frame.world.player.index === this.effects.context.localSeat)
      this.showAim(frame);
    if (!motor.isSliding && !motor.isCarried && !tricks.ride.isFlying && tricks.ride.trapeze === NO_LAUNCHER) return;
    this.wakeLeft -= length3(motor.velocityX, motor.velocityY, motor.velocityZ) * frame.playDeltaSeconds;
    if (this.wakeLeft > 0) return;
    this.wakeLeft = WAKE_SPACING;
    this.emitter.at(frame.playerPosition);
    this.aimBackward(motor);
    this.play(motor.isSurfing ? 'surfWake' : motor.isSliding ? 'slideWake' : 'rush');
  }

  private showAim({ world }: Frame): void {
    const { emitter, dashEnd, effects } = this;
    const { arc, isFlying } = world.player.tricks.ride;
    effects.decals.show(this.feel.cannonAim.target, emitter.at(arc.to, 'essential'));
    if (isFlying) return;
    effects.strokes.show(this.feel.cannonAim.beacon, emitter, dashEnd.copy(arc.to).setY(arc.to.y + BEACON_HEIGHT));
    const march = (effects.context.now * DASHES_PER_SECOND) % 1;
    for (let dash = 1; dash < ARC_DASHES; dash++) {
      pointOnArc(arc, (dash + march) / ARC_DASHES, emitter.position);
      pointOnArc(arc, Math.min(1, (dash + march + DASH_SHARE) / ARC_DASHES), dashEnd);
      effects.strokes.show(this.feel.cannonAim.arc, emitter, dashEnd);
    }
  }

  private aimBackward({ velocityX, velocityY, velocityZ }: PlayerView['motor']): void {
    this.emitter.direction.set(-velocityX, -velocityY, -velocityZ).normalize();
  }

  private play(moment: Moment): void {
    this.effects.flourishes.play(this.feel.moments[moment], this.emitter);
  }
}
