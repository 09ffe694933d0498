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

/** A module of one function that returns a vector: the least that needs SIMD, as the crowd's kernel does. */
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 17, 11,
];

export async function requireWebAssembly(): Promise<void> {
  try {
    await WebAssembly.compile(new Uint8Array(SIMD_MODULE));
  } catch {
    throw new FatalError({ kind: 'no-webassembly' });
  }
}

/** Asks on a spare canvas, because the first request on the real one would fix its context's options. */
export function requireWebGl2(document: Document): void {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) throw new FatalError({ kind: 'no-webgl' });
  context.getExtension('WEBGL_lose_context')?.loseContext();
}
