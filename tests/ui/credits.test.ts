import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');

function packagesNamedIn(folder) {
  const { dependencies, devDependencies } = JSON.parse(read('package.json'));
  const files = readdirSync(folder, { recursive: true }).filter((path) => /\.(tsx?|js|css)$/.test(path));
  const source = files.map((path) => read(join(folder, path))).join('');
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) =>
    new RegExp(`(from |import |import\\(|url\\()'${name}['/]`).test(source),
  );
}

const uncredited = (packages, text) => packages.filter((name) => !text.toLowerCase().includes(basename(name)));

test('every package that ships is credited, in the game and in the README', () => {
  const inGame = packagesNamedIn('src');
  expect(inGame).toEqual(expect.arrayContaining(['three', '@fontsource/rye']));
  expect(uncredited(inGame, read('src/ui/screens/credits.tsx'))).toEqual([]);
  expect(uncredited([...inGame, ...packagesNamedIn('bin')], read('README.md').split('## Credits')[1])).toEqual([]);
});
