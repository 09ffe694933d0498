import { describe, expect, test } from 'vitest';
import { RARITIES } from '../../src/content/stats';
import { VERBS } from '../../src/sim/command';
import { readPrompt } from '../../src/sim/rewards/interaction';
import { priceOf } from '../../src/sim/rewards/payout';
import { buildWithItem, setBuild } from '../../src/sim/rules/build';
import { fieldsOf, killHeadliner, putReward, ring, RULEBOOK, rulebookWith, set } from '../support/rulebook';
import { cheat, only, play, playSeconds, playWhile, put, sum, typesOf } from '../support/stage';

const HOLD = { interactHeld: true };

function rich(tickets, options = {}) {
  const world = ring(options);
  world.players[0].progress.tickets = tickets;
  return world;
}

/** The item that it revealed, if any. */
function open(world, id) {
  putReward(world, id);
  play(world, 1);
  for (let tick = 0; tick < 75 && world.state.phase === 'playing'; tick++) play(world, 1, HOLD);
  const { revealedItem } = world.players[0].progress;
  play(world, 1, { choice: 0 });
  return revealedItem;
}

test('a chest is paid for on completion, and its item is shown until dismissed', () => {
  const world = rich(35);
  const { state } = world;
  putReward(world, 'locked-chest');
  play(world, 59, HOLD);
  expect([world.players[0].progress.tickets, world.players[0].build.items]).toEqual([35, []]);
  play(world, 5, HOLD);
  expect([state.phase, world.players[0].progress.tickets, world.players[0].build.items]).toEqual([
    'reward',
    0,
    [world.players[0].progress.revealedItem],
  ]);
  play(world, 1, { choice: 0 });
  expect([state.phase, world.players[0].progress.revealedItem]).toEqual(['playing', null]);
});

test('prices start at 0, 35 and 60, and rise with each chest that is bought', () => {
  const world = rich(1000);
  const onShow = ['open-chest', 'locked-chest', 'premium-chest'].map((id) => putReward(world, id, 20));
  const prices = () => onShow.map((chest) => priceOf(world, world.players[0], chest));
  open(world, 'open-chest');
  expect(prices()).toEqual([0, 35, 60]);
  open(world, 'locked-chest');
  expect(prices()).toEqual([0, 42, 70]);
  open(world, 'premium-chest');
  expect([prices(), world.players[0].progress.tickets]).toEqual([[0, 49, 80], 1000 - 35 - 70]);
});

test('a Ticket short, the hold is refused once and nothing is charged', () => {
  const world = rich(34);
  putReward(world, 'locked-chest');
  expect(typesOf(playSeconds(world, 3, HOLD))).toEqual(['hold-refused']);
  expect(readPrompt(world, world.players[0])).toMatchObject({ price: 35, canAfford: false });
  expect(world.players[0].progress.tickets).toBe(34);
});

test("a Headliner's premium chest is free", () => {
  const world = ring();
  cheat(world, 'headliner');
  killHeadliner(world);
  expect(world.members.Interactable.map((chest) => priceOf(world, world.players[0], chest))).toEqual([0]);
});

test('dearer chests and luck give rarer items', () => {
  // Items that change nothing, so that the first finds do not improve the later ones.
  const content = rulebookWith(
    Object.fromEntries(
      RULEBOOK.items.list.map(({ id }) => [
        `items/${id}.json`,
        set({ stacking: 'linear', modifiers: [{ stat: 'armour', amount: 1 }] }),
      ]),
    ),
  );
  const meanTier = (id, luck = 0) => {
    const world = rich(1e9, { content, stats: { luck } });
    for (let i = 0; i < 120; i++) open(world, id);
    return sum(world.players[0].build.items.map((item) => RARITIES.indexOf(content.items.get(item).rarity))) / 120;
  };
  const [plain, locked, premium, lucky] = [
    meanTier('open-chest'),
    meanTier('locked-chest'),
    meanTier('premium-chest'),
    meanTier('open-chest', 100),
  ];
  expect(locked).toBeGreaterThan(plain);
  expect(premium).toBeGreaterThan(locked);
  expect(lucky).toBeGreaterThan(plain);
});

test('rolls belong to the object: what happened before changes nothing, the seed does', () => {
  const finds = (seed, meanwhile = (_world) => {}) => {
    const world = ring({ seed, isInvulnerable: true });
    meanwhile(world);
    return Array.from({ length: 6 }, () => open(world, 'open-chest'));
  };
  const busy = (world) => {
    put(world, 'spectator', 20, 0);
    cheat(world, 'kill-all');
    playSeconds(world, 1);
  };
  expect(finds('one', busy)).toEqual(finds('one'));
  expect(finds('two')).not.toEqual(finds('one'));
});

const ALL_UNIQUE = rulebookWith(
  Object.fromEntries(
    RULEBOOK.items.list.map(({ id }) => [
      `items/${id}.json`,
      set({ stacking: 'unique', isCursed: false, rules: [], triggers: [] }),
    ]),
  ),
);

test('as each rarity empties, chests give what is left; then they charge nothing', () => {
  const world = rich(1e6, { content: ALL_UNIQUE });
  const ids = ALL_UNIQUE.items.list.map(({ id }) => id);
  expect(new Set(ids.map(() => open(world, 'locked-chest')))).toEqual(new Set(ids));
  const { tickets } = world.players[0].progress;
  expect(open(world, 'locked-chest')).toBeNull();
  expect([world.state.phase, world.players[0].progress.tickets]).toEqual(['playing', tickets]);
});

test('nothing is charged when the last item goes in the middle of the hold', () => {
  const world = rich(35, { content: ALL_UNIQUE });
  putReward(world, 'locked-chest');
  play(world, 30, HOLD);
  for (const { id } of ALL_UNIQUE.items.list)
    setBuild(world, world.players[0], buildWithItem(world.players[0].build, id));
  expect(typesOf(play(world, 60, HOLD))).toEqual(['hold-refused']);
  expect(world.players[0].progress.tickets).toBe(35);
});

test('a level that falls due with a chest comes after its reveal', () => {
  const world = ring();
  putReward(world, 'open-chest');
  play(world, 29, HOLD);
  play(world, 1, { ...HOLD, cheats: [{ name: 'xp' }] });
  expect(world.state.phase).toBe('reward');
  play(world, 1, { choice: 0 });
  expect([world.state.phase, world.players[0].progress.offer.length]).toEqual(['level-up', 3]);
});

const LIMITED = rulebookWith({
  'config/progression.json'({ rarities }) {
    Object.assign(rarities.common, { maxCopies: 3, isRevealed: false });
    Object.assign(rarities.rare, { maxCopies: 2, isRevealed: true });
  },
  'items/red-nose.json': set({ rarity: 'common', stacking: 'linear', maxCopies: undefined }),
  'items/chalk-bag.json': set({ rarity: 'rare', stacking: 'linear', maxCopies: undefined }),
  'items/black-coffee.json': set({ rarity: 'common', stacking: 'linear', maxCopies: 5 }),
  'items/roller-skates.json': set({ rarity: 'common', stacking: 'unique', maxCopies: 5 }),
  'rewards/premium-chest.json': ({ payout }) => (payout.choices = 3),
});

/** A run in which only these items can be found. */
function finding(ids, options = {}) {
  const world = rich(1000, { content: LIMITED, ...options });
  world.state.setup.locked = LIMITED.items.list.map(({ id }) => id).filter((id) => !ids.includes(id));
  return world;
}

/** Returns the events up to the end of the hold, and leaves any screen open. */
function unlock(world, id) {
  const chest = putReward(world, id);
  play(world, 1);
  return playWhile(world, () => world.components.Interactable.spentTick[chest] < 0, HOLD);
}

test.each([
  ['red-nose', [true, true]],
  ['chalk-bag', [false, true]],
])('two of %s are toasts, which stop nothing: %j', (id, toasts) => {
  const world = finding([id]);
  for (const isToast of toasts) {
    expect(only(unlock(world, 'open-chest'), 'item-gained')).toMatchObject([{ item: id, isToast }]);
    expect(world.state.phase).toBe(isToast ? 'playing' : 'reward');
    play(world, 1, { choice: 0 });
  }
});

test("an item stops coming at its own limit, or else its rarity's, and a unique one at one", () => {
  const limits = { 'red-nose': 3, 'chalk-bag': 2, 'black-coffee': 5, 'roller-skates': 1 };
  const world = finding(Object.keys(limits));
  for (let i = 0; i < 12; i++) open(world, 'open-chest');
  const { items } = world.players[0].build;
  expect(Object.keys(limits).map((id) => items.filter((held) => held === id).length)).toEqual(Object.values(limits));
});

describe('a chest with a choice', () => {
  const FOUR = ['red-nose', 'chalk-bag', 'black-coffee', 'roller-skates'];

  test('shows three different items, and gives only the one that is picked', () => {
    const world = finding(FOUR);
    const [player] = world.players;
    unlock(world, 'premium-chest');
    const { offer } = player.progress;
    expect(new Set(offer.map(({ id }) => id)).size).toBe(3);
    expect([world.state.phase, player.build.items, player.progress.revealedItem]).toEqual(['reward', [], null]);
    expect(fieldsOf(play(world, 1, { choice: 2 }), 'item-gained', 'item')).toEqual([offer[2].id]);
    expect([world.state.phase, player.build.items, player.progress.offer]).toEqual(['playing', [offer[2].id], []]);
  });

  test('ignores a reroll, a skip, a banish and a choice that names nothing', () => {
    const world = finding(FOUR);
    unlock(world, 'premium-chest');
    const before = structuredClone(world.players[0].progress);
    for (const verb of VERBS) play(world, 1, { verb, choice: verb === 'pick' ? 3 : 0 });
    expect([world.state.phase, world.players[0].progress]).toEqual(['reward', before]);
  });

  test('shows two when two are left, and gives the last one without asking', () => {
    const [two, one] = [finding(FOUR.slice(0, 2)), finding(FOUR.slice(0, 1))];
    for (const world of [two, one]) unlock(world, 'premium-chest');
    expect(two.players[0].progress.offer).toHaveLength(2);
    expect([one.state.phase, one.players[0].build.items]).toEqual(['playing', ['red-nose']]);
  });

  test.each(['premium-chest', 'open-chest'])('turns a Showstopper that is due, as a toast does: %s', (chest) => {
    const { id, weapon, talent } = LIMITED.showstoppers.list[0];
    const world = finding(['red-nose', 'black-coffee'], { weapons: [weapon] });
    cheat(world, weapon, 7);
    cheat(world, talent);
    expect(fieldsOf(unlock(world, chest), 'showstopper', 'showstopper')).toEqual([id]);
    play(world, 1, { choice: 1 });
    expect(world.players[0].build).toMatchObject({ weapons: [{ showstopper: id }], items: [expect.any(String)] });
  });
});
