import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { createEndpoint } from '../../tools/disk/endpoint';
import { rewrite } from '../../tools/disk/rewrite';
import { shippedText } from '../support/content';

describe('rewriting a file', () => {
  const NOTED =
    '{\n  // Heavy.\n  "damage": 5, // per hit\n  "list": [\n    { "a": 1 }, // first\n    { "a": 2 }\n  ]\n}\n';
  const STYLES = {
    formatted: NOTED,
    'from Windows': `\uFEFF${NOTED.replaceAll('\n', '\r\n')}`,
    'with tabs and a trailing comma': NOTED.replaceAll('  ', '\t').replace('\t]', '\t],'),
  };

  test.each(Object.entries(STYLES))('%s, changes one value and nothing else', async (_, text) => {
    expect(await rewrite(text, { damage: 6, list: [{ a: 1 }, { a: 2 }] })).toBe(text.replace('5', '6'));
  });

  test('keeps the comments of a list that grows', async () => {
    const text = await rewrite(NOTED, { damage: 5, list: [{ a: 1 }, { a: 2 }, { a: 3 }] });
    expect(text).toBe(NOTED.replace('{ "a": 2 }', '{ "a": 2 },\n    { "a": 3 }'));
  });

  test('keeps the comments beside what is removed', async () => {
    expect(await rewrite(NOTED, { damage: 5, list: [{ a: 1 }] })).toBe(
      NOTED.replace(', // first\n    { "a": 2 }', ' // first'),
    );
  });

  test('lays a new file out as the shipped ones are', async () => {
    const text = shippedText('upgrades/iron-shot.json');
    expect(await rewrite(null, parse(text))).toBe(text);
  });

  test('always gives the value asked for', async () => {
    const leaf = fc.oneof(fc.nat(3), fc.constantFrom('a', '"'));
    const group = (value) => fc.dictionary(fc.constantFrom('a', 'b', 'c'), value, { noNullPrototype: true });
    const file = group(fc.oneof(leaf, fc.array(leaf, { maxLength: 4 }), fc.array(group(leaf), { maxLength: 3 })));
    await fc.assert(
      fc.asyncProperty(file, file, fc.constantFrom(0, 2, 4), fc.boolean(), async (before, after, indent, trails) => {
        const plain = JSON.stringify(before, null, indent);
        const comment = (text) => (indent === 4 ? text.replaceAll('\n', ' // So, [then].\n') : text);
        const errors = [];
        const text = await rewrite(comment(trails ? plain.replace(/([^[{,\s])(?=\s*[\]}])/g, '$1,') : plain), after);
        expect(parse(text, errors, { allowTrailingComma: true })).toEqual(after);
        expect(errors).toEqual([]);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

describe('the endpoint', async () => {
  const root = mkdtempSync(join(tmpdir(), 'circussy-disk-'));
  const folder = join(root, 'content');
  const HAT = '{ "price": 1 }\n';
  const check = (files) =>
    files
      .filter(({ text }) => text.includes('-'))
      .map(({ path }) => ({ severity: 'error', file: path, path: 'price', message: 'Too low.' }));
  const server = createServer(createEndpoint(folder, async () => check));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  async function post(changes, headers = { origin: `http://127.0.0.1:${port}` }) {
    const sent = request({ host: '127.0.0.1', port, method: 'POST', headers }).end(JSON.stringify({ changes }));
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, ...(await json(response)) };
  }
  const listAll = () => readdirSync(root, { recursive: true }).filter((path) => path.includes('.'));
  const hat = () => readFileSync(join(folder, 'items/hat.json'), 'utf8');
  const dearerHat = { path: 'items/hat.json', expected: HAT, value: { price: 2 } };

  beforeEach(() => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(join(folder, 'items'), { recursive: true });
    writeFileSync(join(folder, 'items/hat.json'), HAT);
  });
  afterAll(() => {
    server.close();
    rmSync(root, { recursive: true });
  });

  test('adds and deletes, and leaves nothing else behind', async () => {
    const { files } = await post([
      { ...dearerHat, value: null },
      { path: 'talents/cap.json', expected: null, value: { price: 3 } },
    ]);
    expect(files).toEqual([{ path: 'talents/cap.json', text: '{\n  "price": 3\n}\n' }]);
    expect(listAll()).toHaveLength(1);
  });

  test.each([
    [
      'a file with an error',
      { path: 'items/cap.json', expected: null, value: { price: -1 } },
      'items/cap.json at price: Too low.',
    ],
    ['a file that is gone', { path: 'items/cap.json', expected: HAT, value: {} }, 'items/cap.json was changed on disk'],
    ['a path that leaves the folder', { path: 'items/../../cap.json', expected: null, value: {} }, 'not the path'],
    ['a file that is not content', { path: 'items/cap.js', expected: null, value: {} }, 'not the path'],
    ['a folder of no kind', { path: 'hats/cap.json', expected: null, value: {} }, 'not the path'],
  ])('writes nothing at all for %s', async (_, change, cause) => {
    expect((await post([dearerHat, change])).refusal).toContain(cause);
    expect([hat(), listAll().length]).toEqual([HAT, 1]);
  });

  test('does not write through a linked folder', async () => {
    mkdirSync(join(root, 'elsewhere'), { recursive: true });
    symlinkSync(join(root, 'elsewhere'), join(folder, 'talents'), 'junction');
    expect((await post([{ path: 'talents/cap.json', expected: null, value: {} }])).refusal).toContain('not the path');
    expect(readdirSync(join(root, 'elsewhere'))).toEqual([]);
  });

  test('keeps a change that somebody else made meanwhile, and shows it', async () => {
    writeFileSync(join(folder, 'items/hat.json'), '{ "price": 7 }');
    const { refusal, files } = await post([dearerHat]);
    expect(refusal).toContain('changed on disk');
    expect([hat(), files[0].text]).toEqual(['{ "price": 7 }', '{ "price": 7 }']);
  });

  test.each([
    ['another port', { origin: 'http://127.0.0.1:1' }],
    ['no page', {}],
    ['another name for this computer', { origin: 'http://other.test', host: 'other.test' }],
  ])('neither writes nor reads for %s', async (_, headers) => {
    expect(await post([dearerHat], headers)).toEqual({ status: 403, refusal: expect.any(String) });
    expect(hat()).toBe(HAT);
  });
});
