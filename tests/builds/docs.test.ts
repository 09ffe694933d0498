import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TRIGGERS } from '../../src/content/schemas/trigger';
import { describePerk } from '../../src/text/describe-rule';
import { SHIPPED } from '../support/content';
import { rulebookWith } from '../support/rulebook';
import { holding } from './support';

const read = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');

test('docs/builds.md names every build, passive and own Talent', () => {
  const { builds, performers, talents } = SHIPPED;
  const things = [...builds.list, ...performers.list.map(({ passive }) => passive)];
  const names = [...things, ...talents.list.filter(({ performer }) => performer)].map(({ name }) => name);
  expect(names.filter((name) => !read('builds').includes(name))).toEqual([]);
});

test("docs/triggers.md names every trigger, and its example's card reads as it says", () => {
  const page = read('triggers');
  expect(TRIGGERS.filter((trigger) => !page.includes(`\`${trigger}\``))).toEqual([]);
  const content = rulebookWith({ 'items/hot-potato.json': /```jsonc([^`]*)```/.exec(page)[1] });
  const { stats } = holding({ content, items: ['hot-potato'] }).players[0];
  const [conversion, rule] = describePerk({ content, stats, level: 1 }, { kind: 'items', id: 'hot-potato' });
  expect(page).toContain(`"${conversion}" and "${rule}"`);
});

test('the items that docs/builds.md puts together exist', () => {
  const table = read('builds').split('## Items')[1].split('\n\n')[2];
  const named = table
    .split('\n')
    .slice(2)
    .flatMap((row) => row.split('|')[2].trim().split(', '));
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((name) => !SHIPPED.items.list.some((item) => item.name === name))).toEqual([]);
});
