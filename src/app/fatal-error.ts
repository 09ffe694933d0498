import type { Fatality } from '../ui/fatal-page';

/** A foreseen reason why the game cannot start. It is shown as a page, and is no fault of the code's. */
export class FatalError extends Error {
  constructor(readonly fatality: Fatality) {
    super(`The game cannot start: ${JSON.stringify(fatality)}`);
  }
}

export function fatalityOf(error: unknown): Fatality {
  if (error instanceof FatalError) return error.fatality;
  return { kind: 'crash', message: error instanceof Error ? error.message : String(error) };
}
