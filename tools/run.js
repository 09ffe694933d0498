// `node tools/run.js NAME ...` runs tools/NAME.ts, installing the dependencies and compiling the kernel first if need be.
// It is plain JavaScript that imports only from Node, because on a fresh clone there is nothing else.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STDERR = 2;

/** @returns {boolean} */
function isInstalled() {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = join(ROOT, 'node_modules', name, 'package.json');
    const lockedVersion = packages[`node_modules/${name}`].version;
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === lockedVersion;
  });
}

/** @returns {void} */
function install() {
  console.error('Installing dependencies...');
  // These flags undo what the npm above us may hand down: the silence of .npmrc, a global install, a dry run.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error --global=false --dry-run=false';
  const { status } = spawnSync(`npm ci ${flags}`, { cwd: ROOT, shell: true, stdio: ['ignore', STDERR, STDERR] });
  if (status === 0) return;
  console.error('error: the dependencies could not be installed; npm gives the cause above.');
  process.exit(1);
}

if (!isInstalled()) install();
const [tool] = process.argv.splice(2, 1);
const { register } = await import('tsx/esm/api');
register();
const { buildKernel } = await import('./lib/build-kernel');
await buildKernel();
await import(`./${tool}.ts`);
