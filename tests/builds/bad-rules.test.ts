import { expect, test } from 'vitest';
import { checkPerks } from '../../src/content/checks/perks';
import { itemSchema } from '../../src/content/schemas/item';

const heal = { type: 'heal', share: 0.1 };

function problemsOf(triggers) {
  const problems = [];
  const face = { id: 'a', name: 'A', blurb: 'A', icon: 'drum', rarity: 'common', stacking: 'linear' };
  const report = (path, message) => problems.push(`${path.join('.')}: ${message}`);
  checkPerks((kind) => (kind === 'items' ? [{ thing: itemSchema.parse({ ...face, triggers }), report }] : []));
  return problems;
}

test.each([
  [[], /^modifiers: It does nothing/],
  [[{ on: 'jump', if: [{ type: 'enemy', is: 'burning' }], do: [heal] }], /^triggers.0.if.0: "jump" has no enemy/],
  [[{ on: 'hit', if: [{ type: 'fall', speed: 9 }], do: [heal] }], /^triggers.0.if.0: Only "land"/],
  [[{ on: 'hurt', do: [{ type: 'revive', share: 1 }] }], /^triggers.0.do.0: Only a "knockout"/],
  [[{ on: 'hit', grows: 'chance', do: [heal] }], /^triggers.0.grows: A chance of 1/],
  [[{ on: 'hit', grows: 'rate', do: [heal] }], /^triggers.0.grows: Its rate cannot grow/],
])('an item with the triggers %j is refused with the cause', (triggers, message) => {
  expect(problemsOf(triggers)).toEqual([expect.stringMatching(message)]);
});
