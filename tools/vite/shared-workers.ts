// Vite bundles each worker alone, so a visit would fetch three and zod several times. These share the page's chunks.
import type { Plugin } from 'vite';

const WORKER_ADDRESS = /(?<=new Worker\()new URL\('([^']+)', import\.meta\.url\)/g;
/** Each entry cuts the chunks finer, so the workers of packs and Backstage stay bundled alone. */
const STARTED_ON_EVERY_VISIT = /\/src\/(audio|view|app\/loading|app\/saving)\/.*\.ts$/;

export function sharedWorkers(): Plugin {
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: STARTED_ON_EVERY_VISIT, code: 'new Worker(' },
      handler(code, importer) {
        return code.replace(
          WORKER_ADDRESS,
          (_, id: string) => `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id, importer })}`,
        );
      },
    },
  };
}
