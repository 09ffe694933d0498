import type { FlowTuning } from '../../content/schemas/config/flow';
import type { RunView } from '../../sim/read';
import type { GameEvent } from '../../sim/state/events';
import type { GameLoopRunner } from './game-loop-runner';

/** Freezes play briefly on heavy hits, with a cooldown so that it does not feel like stutter. */
export class HitStopTrigger {
  private restSeconds = 0;

  constructor(
    private readonly runner: GameLoopRunner,
    private readonly tuning: FlowTuning['hitStop'],
  ) {}

  /** Once a frame, after its ticks. */
  update(run: RunView): void {
    this.restSeconds -= this.runner.playDeltaSeconds;
    for (const event of run.events) {
      if (event.type === 'headliner-defeated') this.freeze(this.tuning.headlinerSeconds);
      else if (this.restSeconds <= 0 && this.isHeavy(run, event)) this.freeze(this.tuning.seconds);
    }
  }

  private freeze(seconds: number): void {
    this.runner.hitStop(seconds);
    this.restSeconds = this.tuning.restSeconds;
  }

  private isHeavy({ content, components: { Body, Enemy }, player }: RunView, event: GameEvent): boolean {
    if (event.owner !== player.index) return false;
    const { heavyShare } = this.tuning;
    switch (event.type) {
      case 'enemy-killed':
        return event.hadBrain;
      case 'weapon-swung':
        return event.isHeavyHit;
      case 'avalanche':
        return event.bodies >= this.tuning.avalancheBodies;
      case 'player-hurt':
        return event.healthLost >= heavyShare * player.stats.maxHealth;
      case 'enemy-hit':
        return (
          event.isCrit &&
          Body.serial[event.entity] === event.serial &&
          content.bestiary.list[Enemy.kind[event.entity]].brain !== undefined &&
          event.damage >= heavyShare * Enemy.maxHealth[event.entity]
        );
      default:
        return false;
    }
  }
}
