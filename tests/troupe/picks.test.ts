// Cards and the stall, on the run.
import { expect, test } from 'vitest';
import { ShopChoice } from '../../src/sim/places/shop';
import { countWaitingOffers, takeCard } from '../../src/sim/progression/level-up';
import { waitingOf } from '../../src/sim/rules/troupe';
import { arm, knockOut, ofEach, ownersOf, party, pickOf, playEach } from '../support/party';
import { putReward, rulebookWith } from '../support/rulebook';

const THREE_LEVELS_XP = 63 + 105 + 147;
const HOLD = { interactHeld: true };

function withLevels(options = {}) {
  const world = party([0, 30], options);
  const [player] = world.players;
  arm(world, player, 'cannon');
  player.progress.xp = THREE_LEVELS_XP;
  playEach(world, 1);
  return { world, player };
}

test('levels queue up while everybody plays on', () => {
  const { world, player } = withLevels();
  playEach(world, 60, [{ moveZ: 127 }, { moveZ: 127 }]);
  expect([world.state.tick, waitingOf(world, player), countWaitingOffers(world, player)]).toEqual([61, 'level-up', 2]);
  expect(ofEach(world, ({ motor }) => motor.z > 5)).toEqual([true, true]);
  const picked = [1, 2, 3].flatMap(() => ownersOf(playEach(world, 1, [pickOf(player)]), 'card-picked'));
  expect([picked, player.progress.level, waitingOf(world, player)]).toEqual([[0, 0, 0], 4, null]);
});

test.each(['pick', 'reroll', 'skip', 'banish'])('a %s that arrives late and again counts once', (verb) => {
  const [once, often] = [1, 20].map((times) => {
    const { world, player } = withLevels();
    Object.assign(player.progress, { rerolls: 5, skips: 5, banishes: 5 });
    const pick = pickOf(player, 1, verb);
    playEach(world, 12);
    playEach(world, times, [pick]);
    expect(player.troupe.offerNumber).not.toBe(pick.offer);
    return [player.progress, player.build.talents, player.stats.weapons];
  });
  expect(often).toEqual(once);
});

test('nobody picks for another', () => {
  const { world, player } = withLevels();
  expect(ownersOf(playEach(world, 5, [{}, pickOf(player)]), 'card-picked')).toEqual([]);
});

test('a fallen player may pick, and stays down', () => {
  const { world, player } = withLevels();
  knockOut(world, 0);
  for (let left = 3; left > 0; left--) playEach(world, 1, [pickOf(player)]);
  expect(player).toMatchObject({ isDown: true, health: 0, progress: { level: 4, offer: [] } });
});

test('a chest’s choice waits behind the cards on the table, and comes before the next level', () => {
  const content = rulebookWith({ 'rewards/open-chest.json': (chest) => (chest.payout.choices = 3) });
  const { world, player } = withLevels({ content });
  putReward(world, 'open-chest');
  playEach(world, 40, [HOLD]);
  const questions = [1, 2, 3, 4].map(() => {
    const question = waitingOf(world, player);
    playEach(world, 1, [pickOf(player)]);
    return question;
  });
  expect([questions, player.build.items.length]).toEqual([['level-up', 'reward', 'level-up', 'level-up'], 1]);
});

test('a card that the build has outgrown on the table is replaced, not taken', () => {
  const { world, player } = withLevels();
  player.progress.offer = [
    { type: 'weapon', id: 'knife-fan' },
    ...player.progress.offer.filter(({ id }) => id !== 'knife-fan').slice(0, 2),
  ];
  takeCard(world, player, { type: 'weapon', id: 'knife-fan' });
  playEach(world, 1, [pickOf(player)]);
  expect(player.build.weapons.map(({ id }) => id)).toEqual(['cannon', 'knife-fan']);
  expect(player.progress).toMatchObject({ level: 2, offer: { length: 3 } });
  expect(player.progress.offer).not.toContainEqual({ type: 'weapon', id: 'knife-fan' });
});

function atStall() {
  const { world, player } = withLevels();
  player.progress.tickets = 5000;
  putReward(world, 'prop-stall');
  playEach(world, 90, [HOLD]);
  expect(waitingOf(world, player)).toBe('shop');
  return { world, player };
}

test('the stall covers the cards, sells once for a repeated order, and gives the cards back', () => {
  const { world, player } = atStall();
  const { rerolls } = player.progress;
  playEach(world, 10, [pickOf(player, ShopChoice.reroll)]);
  playEach(world, 10, [pickOf(player, ShopChoice.leave)]);
  expect([player.progress.rerolls, player.progress.level, waitingOf(world, player)]).toEqual([
    rerolls + 1,
    2,
    'level-up',
  ]);
});

test('the stall closes behind a player who runs off, and their late order picks no card', () => {
  const { world, player } = atStall();
  const order = pickOf(player, ShopChoice.restock);
  playEach(world, 150, [{ moveX: -127 }]);
  playEach(world, 1, [order]);
  expect([waitingOf(world, player), player.progress.level, player.progress.tickets]).toEqual(['level-up', 2, 5000]);
});
