import { TICKS_PER_SECOND } from '../../core/time';
import { isOver } from '../../sim/read';
import type { Frame } from '../layer';

/** Time for animations. It follows the ticks, so the same run always gives the same picture. */
export class AnimationClock {
  /** The tick being drawn, with its fraction. It runs on where the simulation has stopped but the picture must not. */
  tick = 0;
  /** A clock for loops, which never jumps back. */
  seconds = 0;
  deltaSeconds = 0;
  /** The run is won or lost. */
  isOver = false;
  private simulatedTick = 0;

  reset(): void {
    this.tick = this.simulatedTick = this.seconds = 0;
  }

  advance({ world, alpha, mode, realDeltaSeconds }: Frame): void {
    const simulatedTick = world.state.tick - 1 + alpha;
    this.isOver = isOver(world);
    if (simulatedTick === this.simulatedTick) {
      this.deltaSeconds = mode !== 'play' || this.isOver ? realDeltaSeconds : 0;
      this.tick += this.deltaSeconds * TICKS_PER_SECOND;
    } else {
      this.deltaSeconds = Math.max(0, simulatedTick - this.simulatedTick) / TICKS_PER_SECOND;
      this.tick = this.simulatedTick = simulatedTick;
    }
    this.seconds += this.deltaSeconds;
  }

  secondsSince(tick: number): number {
    return Math.max(0, this.tick - tick) / TICKS_PER_SECOND;
  }
}
