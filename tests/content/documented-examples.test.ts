import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load';
import { PLAYER_STAT_IDS, WEAPON_STAT_IDS } from '../../src/content/stats';
import { startRun } from '../../src/sim/headless';
import { listCandidates } from '../../src/sim/progression/offer';
import { readIconSet } from '../../tools/vite/icons';
import { filesWith } from '../support/content';
import { cheat, dummy, only, playSeconds, setupOf } from '../support/stage';

const page = readFileSync(new URL('../../docs/content.md', import.meta.url), 'utf8');
const examples = Object.fromEntries(
  [...page.matchAll(/```jsonc\s+(\/\/ content\/(\S+)[^`]*)```/g)].map(([, text, path]) => [path, text]),
);
const callWhistlers = (act) => {
  act.opening = undefined;
  Object.assign(act.schedule[0], { cap: 6, mix: [{ enemy: 'whistler', weight: 5 }] });
};
const { content, problems } = loadContent(filesWith(examples, { 'acts/opening-act.json': callWhistlers }), [
  ...readIconSet().keys(),
]);

test('the examples of docs/content.md pass every check', () => {
  const kinds = Object.keys(examples).map((path) => path.split('/')[0]);
  expect(kinds).toEqual(['weapons', 'upgrades', 'talents', 'items', 'performers', 'enemies']);
  expect(problems).toEqual([]);
});

test('and play', () => {
  const world = startRun(content, setupOf({ performer: 'pie-clown' }));
  const [player] = world.players;
  expect(listCandidates(world, player).map(({ card }) => card.id)).toEqual(
    expect.arrayContaining(['extra-custard', 'big-shoes']),
  );
  cheat(world, 'rubber-chicken');
  expect(player.stats).toMatchObject({ attackSpeed: 12, speed: -7 });
  dummy(world, 0, 6, 'whistler');
  const events = playSeconds(world, 3);
  expect(only(events, 'weapon-blast')[0]).toMatchObject({ weapon: 'custard-pie', radius: 1.6 });
  expect(player.tally.lastHurtBy).toEqual({ enemy: 'whistler', attack: 'Wolf whistle' });
  expect(world.members.Brain.length).toBeGreaterThan(1);
});

test('the page names every stat', () => {
  expect([...PLAYER_STAT_IDS, ...WEAPON_STAT_IDS].filter((stat) => !page.includes(`\`${stat}\``))).toEqual([]);
});
