import type { FeelTuning, Moment } from '../../../content/schemas/config/feel';
import { clamp, lerp } from '../../../core/maths';
import type { GameEvent, GameEventType } from '../../../sim/read';
import { severityOf } from '../../hurt';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { Presenter } from './presenter';

/** Events that only play their flourish where they happened. */
const PLAIN_MOMENTS: ReadonlyMap<GameEventType, Moment> = new Map<GameEventType, Moment>([
  ['player-dodged', 'dodge'],
  ['player-healed', 'heal'],
  ['player-died', 'defeat'],
  ['tickets-gained', 'ticket'],
  ['level-up', 'levelUp'],
  ['card-picked', 'cardPicked'],
  ['headliner-defeated', 'headlinerDefeat'],
  ['door-open', 'doorOpen'],
  ['showstopper', 'showstopper'],
]);

/** What a partner gains is their own affair. */
const OWN_ONLY: ReadonlySet<GameEventType> = new Set<GameEventType>([
  'xp-gained',
  'tickets-gained',
  'hold-instalment',
  'hold-completed',
  'level-up',
  'card-picked',
]);

/** A landing from a plain jump is at about this speed, in u/s, and plays at a scale of 1. */
const USUAL_LANDING_SPEED = 15;
const SOFTEST_LANDING_SPEED = 5;
const LIGHTEST_HURT_SCALE = 0.35;
const GEM_GLINT_SECONDS = 0.06;
const MAX_TICKETS_SHOWN = 16;
/** A slower walk, in u/s, raises no dust. */
const DUSTY_SPEED = 3;

/** Plays the `moments` of feel.json for the Performer and the run. */
export class Moments implements Presenter {
  private readonly emitter = new Emitter();
  private strideLeft = 0;
  private nextGlintSeconds = 0;
  private nextShowerSeconds = 0;

  constructor(
    private readonly feel: FeelTuning,
    private readonly effects: EffectBatches,
  ) {}

  reset(): void {
    this.strideLeft = this.nextGlintSeconds = this.nextShowerSeconds = 0;
  }

  onEvent(event: GameEvent, { world }: Frame): void {
    if (OWN_ONLY.has(event.type) && event.owner !== this.effects.context.localSeat) return;
    const emitter = this.emitter.at(event, 'essential');
    const { now } = this.effects.context;
    switch (event.type) {
      case 'player-jumped':
        return this.play(event.isInMidAir ? 'airJump' : 'jump');
      case 'player-landed':
        emitter.scale = clamp(event.fallSpeed / USUAL_LANDING_SPEED, 0.6, 1.8);
        if (event.fallSpeed >= SOFTEST_LANDING_SPEED) this.play('land');
        return;
      case 'player-hurt':
        emitter.share = severityOf(event, world);
        emitter.scale = lerp(LIGHTEST_HURT_SCALE, 1, emitter.share);
        return this.play('hurt');
      case 'xp-gained':
        if (now < this.nextGlintSeconds) return;
        this.nextGlintSeconds = now + GEM_GLINT_SECONDS;
        return this.play('gem');
      case 'hold-instalment':
        for (let left = Math.min(event.tickets, MAX_TICKETS_SHOWN); left > 0; left--) this.play('instalment');
        return;
      case 'hold-completed':
        return this.play(world.content.rewards.get(event.reward).payout.type === 'item' ? 'chest' : 'holdCompleted');
      case 'headliner-arrived':
        emitter.scale = world.content.bestiary.get(event.enemy).radius;
        return this.play('headlinerEntrance');
      default: {
        const moment = PLAIN_MOMENTS.get(event.type);
        if (moment) this.play(moment);
      }
    }
  }

  show({ world: { state, player }, playerPosition, playDeltaSeconds }: Frame): void {
    const { now } = this.effects.context;
    this.emitter.at(playerPosition, 'essential');
    if (state.phase === 'victory' && now >= this.nextShowerSeconds) {
      this.nextShowerSeconds = now + 1;
      this.play('curtainCall');
    }
    const { velocityX, velocityZ, isGrounded, isSliding } = player.motor;
    const speed = Math.sqrt(velocityX * velocityX + velocityZ * velocityZ);
    if (state.phase !== 'playing' || player.isDown || !isGrounded || isSliding || speed < DUSTY_SPEED) return;
    this.strideLeft -= speed * playDeltaSeconds;
    if (this.strideLeft > 0) return;
    this.strideLeft = this.feel.strideLength;
    this.play('step');
  }

  private play(moment: Moment): void {
    this.effects.flourishes.play(this.feel.moments[moment], this.emitter);
  }
}
