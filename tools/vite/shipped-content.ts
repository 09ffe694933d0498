// Checks the content folder when the site is built, so that a visit without packs needs no schemas and checks nothing.
import type { Plugin } from 'vite';
import type { ShippedContent } from '../../src/app/loading/revive-content';
import type { Content } from '../../src/content/catalog';
import { ARM_KINDS, BESTIARY_KINDS, type Kind, KINDS } from '../../src/content/kinds';
import { loadContent } from '../../src/content/load';
import { listReferencePaths } from '../../src/content/reference-paths';
import { readContentFolder, SHIPPED_CONTENT_FOLDER } from '../lib/content-folder';
import { readIconSet } from './icons';

const CONTENT_ID = 'virtual:shipped-content';
const PATHS_ID = 'virtual:reference-paths';

/** The development server checks at startup, where it sees every change to a file or a schema. */
const WHILE_SERVING: Record<string, string> = {
  [CONTENT_ID]: 'export default undefined;',
  [PATHS_ID]: `import { listReferencePaths } from '/src/content/reference-paths'; export default listReferencePaths();`,
};

export function writeShippedContent(content: Content): string {
  const lists = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, content[kind as Kind].list]));
  const unions = { bestiary: BESTIARY_KINDS, arms: ARM_KINDS, packs: [] };
  return JSON.stringify({ lists, unions, config: content.config } satisfies ShippedContent);
}

export function shippedContent(folder = SHIPPED_CONTENT_FOLDER): Plugin {
  return {
    name: 'shipped-content',
    resolveId: (id) => (id === CONTENT_ID || id === PATHS_ID ? `\0${id}` : undefined),
    load(resolvedId) {
      const id = resolvedId.slice(1);
      if (id !== CONTENT_ID && id !== PATHS_ID) return undefined;
      if (this.environment.mode === 'dev') return WHILE_SERVING[id];
      if (id === PATHS_ID) return `export default ${JSON.stringify(listReferencePaths())};`;
      const { content } = loadContent(readContentFolder(folder), [...readIconSet().keys()]);
      return `export default ${JSON.stringify(content && writeShippedContent(content))};`;
    },
  };
}
