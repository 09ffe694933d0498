import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { build } from 'vite';
import { SITE_FOLDER } from '../../bin/serve.js';
import { UserError } from './command-line';

export { serveSite, type Site, SITE_FOLDER } from '../../bin/serve.js';

export const PROJECT_FOLDER = fileURLToPath(new URL('../..', import.meta.url));

/** The production build, into SITE_FOLDER. It writes nothing to stdout. */
export async function buildSite(): Promise<void> {
  console.error('Building the game...');
  try {
    await build({ root: PROJECT_FOLDER, logLevel: 'silent' });
  } catch (error) {
    const lines = stripVTControlCharacters((error as Error).message).split('\n');
    throw new UserError(`the build failed.\n${lines.filter((line) => !/^\s+at /.test(line)).join('\n')}`);
  }
}

export function requireBuiltSite(): void {
  if (!existsSync(join(SITE_FOLDER, 'index.html'))) throw new UserError('there is no build yet. Run `npm run build`.');
}
