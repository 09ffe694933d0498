import type { Proc } from './proc';

export interface Firing {
  proc: Proc;
  /** The enemy that set it off, or NO_ENTITY. */
  enemy: number;
}

/** The procs that have gone off in this tick, in order. It is empty between ticks, so no snapshot needs it. */
export class Firings {
  /** Only the first `count` are meaningful. */
  readonly list: Firing[] = [];
  count = 0;
  carriedOut = 0;
  /** How many of them enemies set off. */
  byEnemies = 0;

  add(proc: Proc, enemy: number): void {
    const firing = (this.list[this.count++] ??= { proc, enemy });
    firing.proc = proc;
    firing.enemy = enemy;
  }

  countOf(proc: Proc): number {
    let found = 0;
    for (let i = 0; i < this.count; i++) if (this.list[i].proc.key === proc.key) found++;
    return found;
  }

  clear(): void {
    this.count = this.carriedOut = this.byEnemies = 0;
  }
}
