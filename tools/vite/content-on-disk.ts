// Lets Backstage read and save the content folder. It is part of the development server alone.
import { normalizePath, type Plugin } from 'vite';
import { DISK_ADDRESS, DISK_EVENT } from '../../src/backstage/storage/disk-protocol';
import { createEndpoint } from '../disk/endpoint';
import type { Check } from '../disk/save-changes';
import { SHIPPED_CONTENT_FOLDER } from '../lib/content-folder';
import { readIconSet } from './icons';

export function contentOnDisk(folder = SHIPPED_CONTENT_FOLDER): Plugin {
  return {
    name: 'content-on-disk',
    apply: 'serve',
    configureServer(server) {
      // Through Vite, so that a schema changed since the server started is the one that counts.
      const loadCheck = async (): Promise<Check> => {
        const { loadContent } = (await server.ssrLoadModule(
          '/src/content/load.ts',
        )) as typeof import('../../src/content/load');
        return (files) => loadContent(files, [...readIconSet().keys()]).problems;
      };
      server.watcher.add(folder);
      server.middlewares.use(DISK_ADDRESS, createEndpoint(folder, loadCheck));
    },
    hotUpdate: {
      order: 'post',
      handler({ file, modules }) {
        if (!file.startsWith(`${normalizePath(folder)}/`)) return undefined;
        for (const module of modules) this.environment.moduleGraph.invalidateModule(module);
        if (file.endsWith('.json')) this.environment.hot.send(DISK_EVENT, {});
        return [];
      },
    },
  };
}
