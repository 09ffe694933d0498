/** What a proc remembers. */
export interface ProcMemory {
  /** Toward its `every`. */
  counted: number;
  timesFired: number;
  readyTick: number;
  /** From this tick a firing is worth another event. */
  showTick: number;
}

export function memoryOf(memories: Record<string, ProcMemory>, key: string): ProcMemory {
  return (memories[key] ??= { counted: 0, timesFired: 0, readyTick: 0, showTick: 0 });
}
