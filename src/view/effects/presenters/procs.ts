import type { FeelTuning } from '../../../content/schemas/config/feel';
import { NO_ENTITY } from '../../../sim/components';
import type { GameEvent } from '../../../sim/events';
import { ruleOfKey } from '../../../sim/procs/proc';
import type { Frame } from '../../layer';
import { Cue } from '../cue';
import type { Kit } from '../kit';
import type { Presenter } from './presenter';

const GUARD_PULSE_SECONDS = 0.1;

/** The flourish of each proc that fires, and the shimmer of a Performer whom nothing can hurt. */
export class Procs implements Presenter {
  private readonly cue = new Cue();
  private nextPulseSeconds = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly kit: Kit,
  ) {}

  reset(): void {
    this.nextPulseSeconds = 0;
  }

  hear(event: GameEvent, { world }: Frame): void {
    if (event.type !== 'proc-fired') return;
    const cue = this.cue.at(event, event.entity === NO_ENTITY ? 'news' : 'decoration');
    cue.opacity = this.kit.conditions.ownOpacity;
    this.kit.flourishes.play(ruleOfKey(world.content, event.id).flourish, cue);
  }

  show({ world: { state }, playerPosition }: Frame): void {
    const { now } = this.kit.conditions;
    if (state.tick >= state.player.guardedUntilTick || state.phase !== 'playing' || now < this.nextPulseSeconds) return;
    this.nextPulseSeconds = now + GUARD_PULSE_SECONDS;
    this.kit.flourishes.play(this.moments.guard, this.cue.at(playerPosition, 'news'));
  }
}
