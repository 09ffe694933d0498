import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_FOLDER } from './site';

/** Runs a dependency's command with no shell, so that it is the same on every system. True if it succeeded. */
export function runPackageBin(
  packageName: string,
  binName: string,
  args: readonly string[],
  output: 'inherit' | number = 'inherit',
): boolean {
  const folder = join(PROJECT_FOLDER, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const script = join(folder, typeof bin === 'string' ? bin : bin[binName]);
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: PROJECT_FOLDER,
    stdio: ['ignore', output, 'inherit'],
  });
  return status === 0;
}
