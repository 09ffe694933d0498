// Writes service-worker.js, with the list of every file of the build.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';

const SOURCE = new URL('../../src/app/offline/service-worker.js', import.meta.url);
const WORKER_FILE = 'service-worker.js';
/** Backstage's whole icon set: 6 MB that no player needs. */
const ICON_SET_FILE = /^icons-.*\.json$/;
/** Whoever hosts the site edits it after the build, and it is of no use offline. */
const RELAY_SETTING_FILE = 'relay.json';

/** The id changes with any file of the site, which is how a browser learns of an update. */
export function writeServiceWorker(siteFolder: string): void {
  const paths = readdirSync(siteFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== WORKER_FILE && !entry.name.startsWith('.'))
    .filter((entry) => !ICON_SET_FILE.test(entry.name) && entry.name !== RELAY_SETTING_FILE)
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const hash = createHash('sha256');
  for (const path of paths) hash.update(readFileSync(path));
  const files = paths.map((path) => relative(siteFolder, path).replaceAll(sep, '/'));
  const build = JSON.stringify({ id: hash.digest('hex').slice(0, 16), files });
  writeFileSync(join(siteFolder, WORKER_FILE), `self.BUILD = ${build};\n${readFileSync(SOURCE, 'utf8')}`);
}

export function offlineWorker(): Plugin {
  return {
    name: 'offline-worker',
    apply: 'build',
    writeBundle: { order: 'post', handler: ({ dir }) => writeServiceWorker(dir!) },
  };
}
