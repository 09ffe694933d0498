import type { Fatality } from '../ui/fatal-page';
import { WorkerLoadError } from '../core/worker-link';
import { ShaderError } from '../view/render/shader-error';

/** A failed `import()` has no error type of its own. These are the words of Chrome and Firefox, Safari, and Vite. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed|Unable to preload/;

/** A foreseen reason why the game cannot start. It is shown as a page, and is no fault of the code's. */
export class FatalError extends Error {
  constructor(readonly fatality: Fatality) {
    super(`The game cannot start: ${JSON.stringify(fatality)}`);
  }
}

export function fatalityOf(error: unknown): Fatality {
  if (error instanceof FatalError) return error.fatality;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof ShaderError) return { kind: 'shader', message };
  if (error instanceof WorkerLoadError || FAILED_IMPORT.test(message)) return { kind: 'download' };
  return { kind: 'crash', message };
}
