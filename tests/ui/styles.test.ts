import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_FOLDER } from '../../tools/lib/site';

// A variable may hold a `color-mix`, which makes a gradient blend in Oklab. Firefox then drops its stripes.
test('a repeating gradient that uses a variable blends in sRGB', () => {
  const folder = join(PROJECT_FOLDER, 'src');
  const gradients = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css'))
    .flatMap(
      (file) =>
        readFileSync(join(folder, file), 'utf8').match(/repeating-\w+-gradient\((?:[^()]|\([^()]*\))*?var\(/g) ?? [],
    );
  expect(gradients.length).toBeGreaterThan(0);
  expect(gradients.filter((gradient) => !gradient.includes('in srgb'))).toEqual([]);
});
