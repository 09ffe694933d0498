import { expect, test } from 'vitest';
import { listJobs } from '../../tools/balance/jobs';
import { performerIds } from '../../tools/sim/setup';
import { SHIPPED } from '../support/content';

const DEFAULTS = { seeds: 1, prefix: 'tune', bots: ['expert'], seats: 1, tier: 1, pool: 'full', minutes: 60 };
const setupsOf = (typed) =>
  listJobs(SHIPPED, { ...DEFAULTS, ...typed }, (flag) => flag in typed).map(({ setup }) => setup);

test('a troupe is the Performer and others in turn', () => {
  const [first, second, third] = performerIds(SHIPPED);
  expect(setupsOf({ performers: [first], seeds: 2, seats: 2 })).toMatchObject([
    { seed: `tune-${first}-1`, performer: first, partners: [second] },
    { seed: `tune-${first}-2`, performer: first, partners: [third] },
  ]);
});

test.each([1, 2])('a misspelt Performer is refused by name, with %i seats', (seats) => {
  expect(() => setupsOf({ performers: ['jugler'], seats })).toThrow('there is no Performer "jugler"');
});

test('a challenge overrules the default tier, and refuses one that was typed', () => {
  const [{ id: challenge }] = SHIPPED.challenges.list;
  const [{ tier }] = setupsOf({ challenge });
  const other = tier === 1 ? 2 : 1;
  expect(setupsOf({ challenge, tier })[0].tier).toBe(tier);
  expect(() => setupsOf({ challenge, tier: other })).toThrow(/tier/);
  expect(() => setupsOf({ challenge, tiers: [tier, other] })).toThrow(/tier/);
});
