import type { Player, ProcMemory } from '../state/player';

/** The key is a proc's, or a rule's id. */
export function memoryOf({ procs }: Player, { key }: { key: string }): ProcMemory {
  return (procs[key] ??= { counted: 0, timesFired: 0, readyTick: 0, showTick: 0 });
}
