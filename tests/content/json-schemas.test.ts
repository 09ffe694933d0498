import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { folderOf, stemOf } from '../../src/content/paths';
import { listJsonSchemas } from '../../tools/lib/json-schemas';
import { shippedFiles, shippedText } from '../support/content';

const schemas = new Map(
  listJsonSchemas(shippedFiles, ['anvil']).map(({ name, schema }) => [name, JSON.parse(JSON.stringify(schema))]),
);
const checkers = new Map([...schemas].map(([name, schema]) => [name, z.fromJSONSchema(schema)]));

function accepts(path, value) {
  const name = folderOf(path) === 'config' ? `config-${stemOf(path)}` : folderOf(path);
  return checkers.get(`${name}.schema.json`).safeParse(value).success;
}

test('the JSON Schemas accept every shipped file', () => {
  expect(shippedFiles.filter(({ path, text }) => !accepts(path, parse(text))).map(({ path }) => path)).toEqual([]);
});

test('they know ranges, keys and availability', () => {
  const path = 'weapons/cannon.json';
  const edits = [{ availability: 'draft', $schema: 'x' }, { damage: 0 }, { damge: 1 }, { availability: 'maybe' }];
  expect(edits.map((edit) => accepts(path, { ...parse(shippedText(path)), ...edit }))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('they complete ids and icons, with help', () => {
  const { weapon, icon } = schemas.get('performers.schema.json').properties;
  expect(weapon).toMatchObject({ description: expect.any(String), examples: expect.arrayContaining(['cannon']) });
  expect(icon.examples).toEqual(['anvil']);
});
