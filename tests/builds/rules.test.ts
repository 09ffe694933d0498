// Every rule that a shipped item changes is measured in play, against the figure on its card.
import { expect, test } from 'vitest';
import { Catalog } from '../../src/content/catalog';
import { RULE_IDS, RULES } from '../../src/content/perk-rules';
import { describePerk } from '../../src/text/describe-rule';
import { SHIPPED } from '../support/content';
import { retuned, RULEBOOK } from '../support/rulebook';
import { APPLAUSE_AND_HEALTH_GAUGES } from './rule-gauges/applause-and-health';
import { ATTACK_GAUGES } from './rule-gauges/attack';
import { MOVEMENT_GAUGES } from './rule-gauges/movement';
import { REWARD_GAUGES } from './rule-gauges/rewards';
import { holding } from './support';

const RULE_GAUGES = { ...MOVEMENT_GAUGES, ...ATTACK_GAUGES, ...REWARD_GAUGES, ...APPLAUSE_AND_HEALTH_GAUGES };
const closeness = { ...SHIPPED.config.tricks.closeness, nearnessBonus: 1 };
const CONTENT = retuned(RULEBOOK, { tricks: { closeness } });
const CHANGES = SHIPPED.items.list.flatMap((item) => item.rules.map((change) => ({ item, change })));

/** The item has only these rules, so that whatever differs is their doing. */
function measure(gauge, item, rules, copies = 1) {
  const bare = { ...item, rules, modifiers: [], triggers: [] };
  const items = new Catalog(CONTENT.items.list.map((each) => (each.id === item.id ? bare : each)));
  const content = { ...CONTENT, items };
  const setting = { weapons: [gauge.weapon ?? 'spotlight-bolt'], ...(gauge.arena && { arena: gauge.arena() }) };
  const world = holding({ content, items: Array(copies).fill(item.id), ...setting });
  const [player] = world.players;
  const [sentence] = describePerk({ content, stats: player.stats, level: 1 }, { kind: 'items', id: item.id });
  const shown = [];
  world.events.push = (event) => {
    if (event.type === 'rule-acted') shown.push(event);
    return Array.prototype.push.call(world.events, event);
  };
  return { values: [gauge.measure(world, player)].flat(), sentence, shown, player };
}

test.each(CHANGES)('$item.id changes $change.type as its card says, and shows it', ({ item, change }) => {
  const gauge = RULE_GAUGES[change.type];
  const was = measure(gauge, item, []).values;
  const { values, sentence, shown, player } = measure(gauge, item, [change], item.stacking === 'unique' ? 1 : 2);
  const figure = Number(/[+-]?\d+(\.\d+)?/.exec(sentence)?.[0]);
  const promised = [gauge.promise(was.length > 1 ? was : was[0], figure, CONTENT.config, player)].flat();
  expect(values).not.toEqual(was);
  promised.forEach((value, index) => {
    const slack = Math.abs(value - was[index]) * (gauge.slack ?? 0.12) + 1e-3;
    expect(Math.abs(values[index] - value), `${was.join()} to ${values.join()}, not ${promised.join()}`).toBeLessThan(
      slack,
    );
  });
  // A smaller light is its own sign.
  if (gauge.isQuiet || (change.type === 'lightRadius' && figure < 0)) return;
  expect(shown.at(0)).toMatchObject({ perk: { id: item.id }, change: { flourish: expect.any(String) } });
});

test('at least 25 items change a rule', () => {
  expect(new Set(CHANGES.map(({ item }) => item)).size).toBeGreaterThanOrEqual(25);
});

test("each rule's sentence has a place for its amount, and its sum stops at its limits", () => {
  for (const id of RULE_IDS) expect(/[#±]/.test(RULES[id].says), id).toBe(RULES[id].form !== 'switch');
  const { rules } = holding({ items: [...Array(50).fill('stage-lantern'), ...Array(50).fill('spring-heels')] })
    .players[0].stats;
  expect(rules).toMatchObject({ lightRadius: RULES.lightRadius.max, risingBounces: 1, glide: 0 });
});
