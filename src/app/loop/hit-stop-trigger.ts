import type { FlowTuning } from '../../content/schemas/config/flow';
import type { GameEvent } from '../../sim/events';
import type { World } from '../../sim/world';
import type { GameLoopRunner } from './game-loop-runner';

/** Freezes play briefly on heavy hits, with a cooldown so that it does not feel like stutter. */
export class HitStopTrigger {
  private restSeconds = 0;

  constructor(
    private readonly runner: GameLoopRunner,
    private readonly tuning: FlowTuning['hitStop'],
  ) {}

  /** Once a frame, after its ticks. */
  update(world: World): void {
    this.restSeconds -= this.runner.playDeltaSeconds;
    for (let i = 0; i < world.events.count; i++) {
      const event = world.events.records[i];
      if (event.type === 'headliner-defeated') this.freeze(this.tuning.headlinerSeconds);
      else if (this.restSeconds <= 0 && this.isHeavy(world, event)) this.freeze(this.tuning.seconds);
    }
  }

  private freeze(seconds: number): void {
    this.runner.hitStop(seconds);
    this.restSeconds = this.tuning.restSeconds;
  }

  private isHeavy(world: World, { type, flag, amount, entity, serial }: GameEvent): boolean {
    if (type === 'enemy-killed' || type === 'weapon-swung') return flag;
    if (type === 'player-hurt') return amount >= this.tuning.heavyShare * world.stats.player.maxHealth;
    if (type !== 'enemy-hit' || !flag) return false;
    const { Body, Enemy } = world.components;
    return (
      Body.serial[entity] === serial &&
      world.content.bestiary.list[Enemy.kind[entity]].brain !== undefined &&
      amount >= this.tuning.heavyShare * Enemy.maxHealth[entity]
    );
  }
}
