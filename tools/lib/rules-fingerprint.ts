// Hashes the code that decides a run, so that a replay or another player can tell whether this game plays as theirs.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ENTRIES = ['headless.ts', 'snapshot.ts', 'command-codec.ts', 'state-hashes.ts'];
/** The order of entities comes from the one, and the crowd's kernel from the other. */
const LIBRARIES = ['bitecs', 'assemblyscript'];
const VALUE_IMPORT = /^(?:import|export) (?!type )[^;']*from '(\.[^']+)'/gm;
/** Only those that begin a line, which cannot be inside a string. */
const COMMENT = /^[ \t]*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;

/** The entries' code and all that it imports. Comments, spacing and line endings make no difference. */
export function hashSources(entries: readonly string[]): string {
  const hash = createHash('sha256');
  const files = new Set(entries);
  // A set visits what is added to it on the way.
  for (const file of files) {
    const code = readFileSync(file, 'utf8').replace(COMMENT, '');
    hash.update(code.replace(/\s+/g, ' ').trim());
    for (const [, path] of code.matchAll(VALUE_IMPORT))
      if (!path.includes('/built/')) files.add(join(dirname(file), `${path}.ts`));
  }
  return hash.digest('hex');
}

export function writeRulesFingerprint(): void {
  const sim = join(ROOT, 'src/sim');
  const kernelSources = readdirSync(join(sim, 'kernel/wasm')).filter((name) => name.endsWith('.ts'));
  const entries = [...ENTRIES, ...kernelSources.sort().map((name) => `kernel/wasm/${name}`)];
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, { version: string }>;
  };
  const fingerprint = createHash('sha256')
    .update(hashSources(entries.map((path) => join(sim, path))))
    .update(LIBRARIES.map((name) => packages[`node_modules/${name}`].version).join())
    .digest('hex')
    .slice(0, 12);
  const file = join(sim, 'kernel/built/rules.js');
  const text = `export const RULES_FINGERPRINT = '${fingerprint}';\n`;
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return;
  // Another command may be reading it.
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}
