// The one place where the tests of released saves read a world. The facts outlast any retuning of the content.
import { NO_ENTITY } from '../../src/sim/ecs/components';

const round = (value) => Math.round(value * 1000) / 1000;
const picked = ({ id, rarity }) => `${id} ${rarity}`;
const goods = ({ type, id, rarity }) => [type, id, rarity].filter(Boolean).join(' ');

function count(names) {
  const counts = {};
  for (const name of names.toSorted((a, b) => a.localeCompare(b))) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

export function factsOf({ state, players: [player], members, components, content, terrain: { arena } }) {
  const { Enemy, Interactable, Pickup } = components;
  const { setup, act } = state;
  const { build, progress, tally } = player;
  const enemyId = (enemy) => content.bestiary.list[Enemy.kind[enemy]].id;
  const rewardId = (entity) => content.rewards.list[Interactable.reward[entity]].id;
  const headliner = act.headlinerEntity;
  return {
    seed: setup.seed,
    performer: player.performer,
    tier: setup.tier,
    mode: setup.mode,
    act: act.index + 1,
    tick: state.tick,
    phase: state.phase,
    place: [player.motor.x, player.motor.y, player.motor.z].map(round),
    level: progress.level,
    xp: progress.xp,
    tickets: progress.tickets,
    kills: tally.kills,
    damageByWeapon: { ...tally.damageByWeapon },
    weapons: build.weapons.map(({ id, showstopper, upgrades }) => ({
      id,
      showstopper,
      upgrades: upgrades.map(picked),
    })),
    talents: build.talents.map(picked),
    items: count(build.items),
    boons: Object.fromEntries(build.boons.map(({ id, stacks }) => [id, stacks])),
    offer: progress.offer.map(goods),
    revealedItem: progress.revealedItem,
    wares: act.places.stalls.flatMap(({ wares }) =>
      wares.map((ware) => `${goods(ware.goods)} ${ware.isSold ? 'sold' : `for ${ware.price}`}`),
    ),
    sideshows: act.places.trials.map(({ entity, ticks }) => ({ id: rewardId(entity), ticks })),
    enemies: count(members.Enemy.map(enemyId)),
    burning: members.Enemy.filter((enemy) => Enemy.burnUntilTick[enemy] > state.tick).length,
    headliner:
      headliner === NO_ENTITY
        ? null
        : { id: enemyId(headliner), healthShare: round(Enemy.health[headliner] / Enemy.maxHealth[headliner]) },
    pickupValue: round(members.Pickup.reduce((sum, pickup) => sum + Pickup.value[pickup], 0)),
    unspentRewards: count(members.Interactable.filter((each) => Interactable.spentTick[each] < 0).map(rewardId)),
    arena: {
      radius: arena.radius,
      summedHeights: round(arena.heights.reduce((sum, height) => sum + height, 0)),
      props: arena.props.length,
      launchers: count(arena.launcherSpots.map(({ launcher }) => launcher)),
      setPieces: arena.setPieces.map(({ id }) => id),
    },
  };
}
