import { FatalError } from '../fatal-error';

/** Asks on a spare canvas, because the first request on the real one would fix its context's options. */
export function requireWebGl2(document: Document): void {
  const context = document.createElement('canvas').getContext('webgl2');
  if (!context) throw new FatalError({ kind: 'no-webgl' });
  context.getExtension('WEBGL_lose_context')?.loseContext();
}
