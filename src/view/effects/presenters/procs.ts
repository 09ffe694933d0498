import type { FeelTuning } from '../../../content/schemas/config/feel';
import { type GameEvent, NO_ENTITY } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { Presenter } from './presenter';

const GUARD_PULSE_SECONDS = 0.1;

/** The flourish of each proc or changed rule that acts, and the shimmer of a Performer whom nothing can hurt. */
export class Procs implements Presenter {
  private readonly emitter = new Emitter();
  private nextPulseSeconds = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly effects: EffectBatches,
  ) {}

  reset(): void {
    this.nextPulseSeconds = 0;
  }

  onEvent(event: GameEvent, { world }: Frame): void {
    if (event.type !== 'proc-fired' && event.type !== 'rule-acted') return;
    const emitter = this.emitter.at(event, event.entity === NO_ENTITY ? 'essential' : 'decoration');
    emitter.opacity = this.effects.context.opacityOf(event.owner);
    const { flourish } = event.type === 'proc-fired' ? event.proc.rule : event.change;
    // Sprites that home fly to the local Performer.
    const isOfPartner = event.owner !== this.effects.context.localSeat;
    if (isOfPartner && flourish && world.content.flourishes.get(flourish).sprays.some(({ homes }) => homes)) return;
    this.effects.flourishes.play(flourish, emitter);
  }

  show({ world: { state, player }, playerPosition }: Frame): void {
    const { now } = this.effects.context;
    if (state.tick >= player.guardedUntilTick || state.phase !== 'playing' || now < this.nextPulseSeconds) return;
    this.nextPulseSeconds = now + GUARD_PULSE_SECONDS;
    this.effects.flourishes.play(this.moments.guard, this.emitter.at(playerPosition, 'essential'));
  }
}
