import type { StageTiming } from '../../ui/store';

/** The browser's clock is too coarse for one tick of one system, so readings are means. */
const TICKS_PER_READING = 60;

export class Stopwatch {
  private totals = new Map<string, number>();
  private ticks = 0;
  private lastMilliseconds = 0;
  private lastReading: StageTiming[] | undefined;

  /** Each system's mean time in a tick, over the last full second of play. */
  get reading(): StageTiming[] {
    return this.lastReading ?? this.average();
  }

  readonly start = (): void => {
    if (this.ticks === TICKS_PER_READING) {
      this.lastReading = this.average();
      this.totals = new Map();
      this.ticks = 0;
    }
    this.ticks++;
    this.lastMilliseconds = performance.now();
  };

  readonly lap = (system: string): void => {
    const now = performance.now();
    this.totals.set(system, (this.totals.get(system) ?? 0) + now - this.lastMilliseconds);
    this.lastMilliseconds = now;
  };

  private average(): StageTiming[] {
    return [...this.totals].map(([name, total]) => ({ name, milliseconds: total / this.ticks }));
  }
}
