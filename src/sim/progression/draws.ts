// What may be drawn for a player, and how rare it comes out.
import type { ProgressionTuning } from '../../content/schemas/config/progression';
import type { Item } from '../../content/schemas/item';
import { maxCopiesOf } from '../../content/stack-limits';
import { RARITIES, type Rarity } from '../../content/stats';
import { wholePower } from '../../core/maths';
import { nextChance, pickWeighted, type Random } from '../../core/random';
import { buildWithItem, setBuild } from '../rules/build';
import { emitAtPlayer } from '../rules/emit';
import { showRule } from '../rules/show-rule';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';

/** Whether this run may offer a weapon, an upgrade, a Talent or an item: it is neither locked nor banished. */
export function isInPool({ state }: WorldView, { progress }: PlayerView, id: string): boolean {
  return !state.setup.locked?.includes(id) && !progress.banished.includes(id);
}

/** Luck makes each tier likelier against the one below it, so every tier shifts upward. */
export function rarityWeight(rarity: Rarity, luck: number, tuning: ProgressionTuning): number {
  const ratio = Math.max(0.1, 1 + luck * tuning.luckShiftPerPoint);
  return tuning.rarities[rarity].weight * wholePower(ratio, RARITIES.indexOf(rarity));
}

/** `among` must not be empty. */
export function rollRarity(
  random: Random,
  luck: number,
  tuning: ProgressionTuning,
  among: readonly Rarity[] = RARITIES,
): Rarity {
  return pickWeighted(random, among, (rarity) => rarityWeight(rarity, luck, tuning)) ?? among[0];
}

export function listFindableItems(world: WorldView, player: PlayerView): Item[] {
  const hasRoom = (item: Item): boolean =>
    player.build.items.filter((id) => id === item.id).length < maxCopiesOf(world.content, item);
  return world.content.items.list.filter((item) => isInPool(world, player, item.id) && hasRoom(item));
}

/** Up to `count` different items. The first is never cursed, and one at most is, so that a curse can be refused. */
export function rollItems(
  world: WorldView,
  player: PlayerView,
  random: Random,
  extraLuck: number,
  count: number,
): Item[] {
  const findable = listFindableItems(world, player);
  const items: Item[] = [];
  while (items.length < count) {
    const mayBeCursed = items.length > 0 && items.every(({ isCursed }) => !isCursed);
    const pool = findable.filter((item) => !items.includes(item) && (mayBeCursed || !item.isCursed));
    const drawn = drawItem(world, player, random, extraLuck, pool);
    if (!drawn) break;
    items.push(drawn);
  }
  return items;
}

/** A rarity with nothing in the pool is passed over. Held items are likelier, so that each build goes its own way. */
export function drawItem(
  world: WorldView,
  { stats, build }: PlayerView,
  random: Random,
  extraLuck: number,
  pool: readonly Item[],
): Item | undefined {
  if (pool.length === 0) return undefined;
  const tuning = world.content.config.progression;
  const stocked = RARITIES.filter((rarity) => pool.some((item) => item.rarity === rarity));
  const rarity = rollRarity(random, stats.luck + extraLuck, tuning, stocked);
  const weightOf = ({ id }: Item): number => (build.items.includes(id) ? tuning.repeatWeight : 1);
  return pickWeighted(
    random,
    pool.filter((item) => item.rarity === rarity),
    weightOf,
  );
}

export function gainItem(world: World, player: Player, id: string, isToast = false): void {
  setBuild(world, player, buildWithItem(player.build, id));
  emitAtPlayer(world, player, { type: 'item-gained', item: id, isToast });
}

export function gainChestItem(world: World, player: Player, id: string, isToast = false): void {
  gainItem(world, player, id, isToast);
  const { chestCopies } = player.stats.rules;
  if (chestCopies === 0 || !listFindableItems(world, player).some((item) => item.id === id)) return;
  if (!nextChance(player.cardRandom, chestCopies / 100)) return;
  gainItem(world, player, id, true);
  showRule(world, player, 'chestCopies');
}
