// Vitest loads this file without a TypeScript loader.
import { tsImport } from 'tsx/esm/api';

/** @returns {Promise<void>} */
export async function setup() {
  const { buildKernel } = await tsImport('../../tools/lib/build-kernel.ts', import.meta.url);
  await buildKernel();
}
