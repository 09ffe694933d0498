import { RARITIES } from '../../../src/content/stats';
import { listCandidates } from '../../../src/sim/progression/offer';
import { buildWith, setBuild } from '../../../src/sim/rules/build';
import { xpToLeave } from '../../../src/sim/rules/earnings';
import { putReward } from '../../support/rulebook';
import { only, play } from '../../support/stage';
import { added, inverse, scaled } from './support';

function levelUp(world, { progress }) {
  progress.xp = xpToLeave(progress.level, world.content.config.progression);
  play(world, 1);
}

const lowestRarity = ({ progress }) =>
  Math.min(...progress.offer.flatMap(({ rarity }) => (rarity ? RARITIES.indexOf(rarity) : [])));

/** Leaves only common cards whose gains show every step of rarity. */
function offerPlainCards(world, player) {
  const { upgrades, weapons, talents } = world.content;
  const isPlain = ({ modifiers = [] }) => modifiers.some(({ amount }) => amount >= 8);
  world.state.setup.locked = [...weapons.list, ...upgrades.list, ...talents.list.filter((each) => !isPlain(each))].map(
    ({ id }) => id,
  );
  player.stats.luck = -1000;
  levelUp(world, player);
}

function openChest(world, id = 'open-chest') {
  putReward(world, id);
  const events = [];
  play(world, 1);
  while (only(events, 'hold-completed').length === 0 && events.length < 100)
    events.push(...play(world, 10, { interactHeld: true }), {});
  return events;
}

const take = (world, player, card) => setBuild(world, player, buildWith(world.content, player.build, card));

export const REWARD_GAUGES = {
  cards: {
    measure(world, player) {
      levelUp(world, player);
      return player.progress.offer.length;
    },
    promise: added,
  },
  cardRarity: {
    measure(world, player) {
      offerPlainCards(world, player);
      return lowestRarity(player);
    },
    promise: added,
  },
  rerollRarity: {
    measure(world, player) {
      offerPlainCards(world, player);
      const before = lowestRarity(player);
      play(world, 1, { choice: 0, verb: 'reroll' });
      return lowestRarity(player) - before;
    },
    promise: added,
  },
  freeSkips: {
    measure(world, player) {
      player.progress.skips = 0;
      levelUp(world, player);
      play(world, 1, { choice: 0, verb: 'skip' });
      return Number(world.state.phase === 'playing');
    },
    promise: (was) => was + 1,
  },
  talentSlots: {
    /** The HUD shows the slot. */
    isQuiet: true,
    measure(world, player) {
      const findNew = () =>
        listCandidates(world, player).find(
          ({ card }) => card.type === 'talent' && player.build.talents.every(({ id }) => id !== card.id),
        );
      for (let next = findNew(); next; next = findNew()) take(world, player, next.card);
      return player.build.talents.length;
    },
    promise: added,
  },
  soloShowstoppers: {
    measure(world, player) {
      const { id } = world.content.upgrades.list.find(({ weapon }) => weapon === player.build.weapons[0].id);
      while (player.stats.weapons[0].level < world.content.config.progression.maxWeaponLevel)
        take(world, player, { type: 'upgrade', id, rarity: 'common' });
      return only(openChest(world), 'showstopper').length;
    },
    promise: (was) => was + 1,
  },
  chestChoices: {
    measure(world, { progress }) {
      progress.tickets = 100_000;
      let items = 0;
      for (let bought = 0; bought < 4; bought++) {
        openChest(world, 'locked-chest');
        items += Math.max(1, progress.offer.length);
        if (world.state.phase === 'reward') play(world, 1, { choice: 0 });
      }
      return items;
    },
    promise: added,
  },
  chestCopies: {
    measure(world, player) {
      const { build } = player;
      let twice = 0;
      for (let i = 0; i < 300; i++) {
        world.state.phase = 'reward';
        player.progress.offer = [{ type: 'item', id: 'red-nose' }];
        play(world, 1, { choice: 0 });
        twice += player.build.items.length - build.items.length - 1;
        setBuild(world, player, build);
      }
      return twice / 3;
    },
    promise: added,
    slack: 0.3,
  },
  chestPrices: {
    measure(world, { progress }) {
      progress.tickets = 1000;
      openChest(world, 'premium-chest');
      return 1000 - progress.tickets;
    },
    promise: scaled,
  },
  holdSpeed: {
    measure(world, { progress }) {
      progress.tickets = 1000;
      const events = openChest(world, 'premium-chest');
      return only(events, 'hold-completed')[0].tick - only(events, 'hold-started')[0].tick + 1;
    },
    promise: inverse,
  },
};
