// The linter holds the order of layers and of the simulation's folders. This plants imports that it must refuse.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SIM_ORDER = readFileSync('docs/architecture.md', 'utf8')
  .match(/^ecs →[^`]+/m)[0]
  .match(/[a-z]+/g);

/** Of these imports, as [importing folder, imported module] under src/, those that the linter refuses. */
function refusedOf(imports) {
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync('.oxlintrc.json', join(root, '.oxlintrc.json'));
  imports.forEach(([from, to], index) => {
    const file = join(root, 'src', from, `planted-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `import { thing } from '${relative(from, to)}';\nexport const copy = thing;\n`);
  });
  const oxlint = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format', 'json'], { cwd: root, encoding: 'utf8' });
  const refusals = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-restricted-imports'));
  return imports.filter((_, index) => refusals.some(({ filename }) => filename.endsWith(`planted-${index}.ts`)));
}

test('the docs give every folder of the simulation a place in the order', () => {
  const folders = readdirSync('src/sim', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(new Set(folders.map(({ name }) => name))).toEqual(new Set([...SIM_ORDER, 'trials']));
});

test('a folder of the simulation may import those before it, and nothing after', () => {
  const pairs = (isPair) =>
    SIM_ORDER.flatMap((from, i) =>
      SIM_ORDER.filter((_, j) => isPair(i, j)).map((to) => [`sim/${from}`, `sim/${to}/a`]),
    );
  const upward = [
    ...pairs((i, j) => j > i),
    ...SIM_ORDER.flatMap((from) => ['sim/step', 'sim/read', 'text/a', 'view/a'].map((to) => [`sim/${from}`, to])),
  ];
  expect(refusedOf([...upward, ...pairs((i, j) => j < i)])).toEqual(upward);
});

test('what shows a run may import only the face of the simulation', () => {
  const layers = ['text', 'view', 'view/deep', 'ui', 'audio', 'input'];
  const inner = layers.flatMap((from) =>
    ['sim/state/world', 'sim/rules/clock', 'sim/rewards/loot', 'sim/step', 'app/a'].map((to) => [from, to]),
  );
  expect(refusedOf([...inner, ...layers.map((from) => [from, 'sim/read'])])).toEqual(inner);
});
