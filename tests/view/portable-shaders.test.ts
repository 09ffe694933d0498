import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT_FOLDER } from '../../tools/lib/site';

const folder = join(PROJECT_FOLDER, 'src', 'view');
const lines = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .flatMap((path) => readFileSync(join(folder, path), 'utf8').split('\n'));

it('no shader has a flat varying, which ANGLE emulates slowly on Metal and Direct3D', () => {
  expect(lines.filter((line) => /\bvarying vec/.test(line)).length).toBeGreaterThan(20);
  expect(lines.filter((line) => /\bflat (varying|in|out) /.test(line))).toEqual([]);
});

it('sin, cos and pow are called only by the helpers that keep their arguments in range', () => {
  const callers = lines.filter((line) => /(?<![.\w])(sin|cos|pow)\(/.test(line));
  expect(callers.map((line) => /^\w+ (\w+)\(/.exec(line)?.[1] ?? line)).toEqual([
    'safeSin',
    'safeSin',
    'safeCos',
    'safePow',
  ]);
});
