import { expect, test } from 'vitest';
import { RARITIES } from '../../src/content/stats';
import { readPrompt } from '../../src/sim/rewards/interaction';
import { priceOf } from '../../src/sim/rewards/payout';
import { buildWithItem, setBuild } from '../../src/sim/rules/build';
import { killHeadliner, putReward, ring, RULEBOOK, rulebookWith, set } from '../support/rulebook';
import { cheat, play, playSeconds, put, sum, typesOf } from '../support/stage';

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
    return sum(Array.from({ length: 120 }, () => RARITIES.indexOf(content.items.get(open(world, id)).rarity))) / 120;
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
    RULEBOOK.items.list.map(({ id }) => [`items/${id}.json`, set({ stacking: 'unique', triggers: [] })]),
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
