import type { Item } from '../../content/schemas/item';
import { RARITIES } from '../../content/stats';
import { pickOne, type Random } from '../../core/random';
import { emitAtPlayer } from '../emit';
import { buildWithItem, setBuild } from '../progression/build';
import { isInPool } from '../progression/pool';
import { rollRarity } from '../progression/rarity';
import type { World } from '../world';

export function canBeFound(world: World, item: Item): boolean {
  return isInPool(world, item.id) && canBeHeld(world, item);
}

export function canBeHeld({ state }: World, item: Item): boolean {
  return item.stacking !== 'unique' || !state.build.items.includes(item.id);
}

/** A rarity with nothing left in it is passed over. There must be something that `canBeFound`. */
export function rollItem(
  world: World,
  random: Random,
  extraLuck: number,
  pool: readonly Item[] = world.content.items.list.filter((item) => canBeFound(world, item)),
): Item {
  const stocked = RARITIES.filter((rarity) => pool.some((item) => item.rarity === rarity));
  const rarity = rollRarity(random, world.stats.player.luck + extraLuck, world.content.config.progression, stocked);
  const ofRarity = pool.filter((item) => item.rarity === rarity);
  return pickOne(random, ofRarity);
}

export function gainItem(world: World, id: string): void {
  setBuild(world, buildWithItem(world.state.build, id));
  emitAtPlayer(world, 'item-gained', id);
}
