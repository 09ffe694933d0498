import { WorkerLoadError } from '../core/worker-link';
import type { FatalReason } from '../ui/fatal-page';
import { ShaderError } from '../view/render/shader-error';

/** A failed `import()` has no error type of its own. These are the words of Chrome and Firefox, Safari, and Vite. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed|Unable to preload/;

/** An expected reason why the game cannot start. It is shown as a page, and not logged as a crash. */
export class FatalError extends Error {
  constructor(readonly reason: FatalReason) {
    super(`The game cannot start: ${JSON.stringify(reason)}`);
  }
}

export function fatalReasonOf(error: unknown): FatalReason {
  if (error instanceof FatalError) return error.reason;
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof ShaderError) return { kind: 'shader', message };
  if (error instanceof WorkerLoadError || FAILED_IMPORT.test(message)) return { kind: 'download' };
  return { kind: 'crash', message };
}

/** Asks on a spare canvas, because the first request on the real one would fix its context's options. */
export function requireWebGl2(document: Document): void {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) throw new FatalError({ kind: 'no-webgl' });
  context.getExtension('WEBGL_lose_context')?.loseContext();
}
