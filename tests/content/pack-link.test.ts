import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PACK_LIMITS } from '../../src/content/packs/limits';
import { packSchema } from '../../src/content/packs/pack';
import { createPackLink, readPackLink } from '../../src/content/packs/pack-link';
import { listPackContents } from '../../src/ui/packs/pack-contents';
import { SHIPPED } from '../support/content';

const PAGE = 'http://localhost:8080/games/circussy/?backstage=shows&project=first';
const TEXT = readFileSync(new URL('../fixtures/release-1/packs/just-desserts.pack.json', import.meta.url), 'utf8');
const hashOf = async (text) => new URL(await createPackLink(PAGE, new Blob([text]))).hash;

test('a link leads to the game, and gives back the very file, even from the end of a sentence', async () => {
  expect(await createPackLink(PAGE, new Blob([TEXT]))).toMatch(
    /^http:\/\/localhost:8080\/games\/circussy\/#pack=[\w-]+$/,
  );
  const hash = await hashOf(TEXT);
  for (const sent of [hash, `${hash}).`, `${hash.slice(0, 70)}%0D%0A${hash.slice(70)}`])
    expect(await (await readPackLink(sent)).file.text()).toBe(TEXT);
});

test('a link that is cut short, altered or empty is refused, with what to do', async () => {
  const hash = await hashOf(TEXT);
  const altered = hash.slice(0, 200) + (hash[200] === 'A' ? 'B' : 'A') + hash.slice(201);
  for (const sent of [hash.slice(0, 500), hash.slice(0, -4), altered, '#pack=', '#pack=n%C3%B6'])
    expect(await readPackLink(sent)).toEqual({ causes: [expect.stringContaining('Ask for the whole link')] });
});

test('a link unpacks to no more than a file may have, and a long pack gets none', async () => {
  expect((await readPackLink(await hashOf(' '.repeat(PACK_LIMITS.bytes)))).file.size).toBe(PACK_LIMITS.bytes);
  expect(await readPackLink(await hashOf(' '.repeat(PACK_LIMITS.bytes + 1)))).toEqual({
    causes: [expect.stringContaining('limit of 1,000,000 bytes')],
  });
  expect(await createPackLink(PAGE, new Blob([randomBytes(PACK_LIMITS.linkCharacters)]))).toBeUndefined();
});

test('what a pack holds accounts for every file, and calls a replaced one a change', () => {
  const pack = packSchema.parse({
    format: 'circussy-one-pack',
    version: 2,
    name: 'Mine',
    added: {
      'items/a.json': { name: 'x'.repeat(500) },
      'items/b.json': { name: { not: 'text' } },
      'items/c.json': { name: 'Unfinished', availability: 'draft' },
      'models/d.json': {},
      'challenges/e.json': { name: 'Late Night', listedUnder: 'shows' },
      'weapons/cannon.json': { name: 'Harmless' },
    },
    changed: { 'config/run.json': {}, 'acts/opening-act.json': {} },
    removed: ['house-rules/blackout.json'],
  });
  expect(listPackContents(pack, SHIPPED).map(({ heading, names }) => `${heading}: ${names.join(', ')}`)).toEqual([
    'Shows: Late Night',
    `Items: ${'x'.repeat(40)}`,
    'Looks and other parts: 3',
    'Changes: Run (tuning), Opening Act, Cannon',
    'Takes out: Blackout',
  ]);
});
