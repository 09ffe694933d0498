import type { FeelTuning } from '../../../content/schemas/config/feel';
import { NO_ENTITY } from '../../../sim/components';
import type { GameEvent } from '../../../sim/events';
import { ruleOfKey } from '../../../sim/procs/proc';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { Presenter } from './presenter';

const GUARD_PULSE_SECONDS = 0.1;

/** The flourish of each proc that fires, and the shimmer of a Performer whom nothing can hurt. */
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
    if (event.type !== 'proc-fired') return;
    const emitter = this.emitter.at(event, event.entity === NO_ENTITY ? 'essential' : 'decoration');
    emitter.opacity = this.effects.context.ownOpacity;
    this.effects.flourishes.play(ruleOfKey(world.content, event.id).flourish, emitter);
  }

  show({ world: { state }, playerPosition }: Frame): void {
    const { now } = this.effects.context;
    if (state.tick >= state.player.guardedUntilTick || state.phase !== 'playing' || now < this.nextPulseSeconds) return;
    this.nextPulseSeconds = now + GUARD_PULSE_SECONDS;
    this.effects.flourishes.play(this.moments.guard, this.emitter.at(playerPosition, 'essential'));
  }
}
