// Compiles the crowd's kernel from src/sim/kernel/wasm into src/sim/kernel/built, which git ignores.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CELL_SIZE } from '../../src/core/ground-grid';
import { SECONDS_PER_TICK } from '../../src/core/time';
import { Gait } from '../../src/sim/ecs/components';
import * as layout from '../../src/sim/kernel/layout';
import { writeRulesFingerprint } from './rules-fingerprint';

const KERNEL_FOLDER = fileURLToPath(new URL('../../src/sim/kernel', import.meta.url));
const SOURCE_FOLDER = join(KERNEL_FOLDER, 'wasm');
const MODULE_FILE = join(KERNEL_FOLDER, 'built/module.js');
const FLAGS = '-O3 --enable simd --runtime stub --noAssert --importMemory --noExportMemory --use abort='.split(' ');
/** It warns that JavaScript cannot be handed a vector, even of functions that only the kernel's own files share. */
const QUIET = ['--disableWarning', '112'];
/** In expressions. The small functions of lanes.ts must cost nothing, and the compiler's own limit leaves calls to them. */
const INLINE_SIZE = 400;

/** The constants that both languages need, as AssemblyScript: a lone number is a float, and a table holds integers. */
function describeLayout(): string {
  const lines = Object.entries({ ...layout, Gait, CELL_SIZE, SECONDS_PER_TICK }).map(([name, value]) => {
    if (typeof value === 'function') return '';
    if (typeof value === 'number') return `export const ${name}: f32 = ${value};\n`;
    const members = Object.entries(value).map(([member, number]) => `  export const ${member}: i32 = ${number};\n`);
    return `export namespace ${name} {\n${members.join('')}}\n`;
  });
  return lines.join('');
}

async function compile(): Promise<Uint8Array> {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  binaryen.setAlwaysInlineMaxSize(INLINE_SIZE);
  let bytes: Uint8Array | undefined;
  await asc.main(['index.ts', '--baseDir', SOURCE_FOLDER, '--outFile', 'kernel.wasm', ...FLAGS, ...QUIET], {
    stderr: process.stderr,
    writeFile: (_name, contents) => void (bytes = contents as Uint8Array),
  });
  if (!bytes) throw new Error("The crowd's kernel does not compile: the cause is above.");
  return bytes;
}

/** Compiles nothing if the module was built from these very sources. */
export async function buildKernel(): Promise<void> {
  writeRulesFingerprint();
  const constants = describeLayout();
  const inputs = [
    ...readdirSync(SOURCE_FOLDER).map((name) => join(SOURCE_FOLDER, name)),
    fileURLToPath(import.meta.url),
    fileURLToPath(import.meta.resolve('assemblyscript/package.json')),
  ];
  const hash = inputs.reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256').update(constants));
  const stamp = `// Built from sources ${hash.digest('hex')}\n`;
  if (existsSync(MODULE_FILE) && readFileSync(MODULE_FILE, 'utf8').startsWith(stamp)) return;
  writeFileSync(join(KERNEL_FOLDER, 'built/layout.ts'), constants);
  // Another command may be reading the module.
  const draft = `${MODULE_FILE}.${process.pid}`;
  writeFileSync(draft, `${stamp}export const MODULE_BYTES = new Uint8Array([${(await compile()).join()}]);\n`);
  renameSync(draft, MODULE_FILE);
}
