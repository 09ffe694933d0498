import type { Content } from './catalog';
import type { Item } from './schemas/item';

/** No more than this are found. A build may hold more, from a cheat or from before the limit was lowered. */
export function maxCopiesOf({ config }: Content, { stacking, maxCopies, rarity }: Item): number {
  return stacking === 'unique' ? 1 : (maxCopies ?? config.progression.rarities[rarity].maxCopies);
}
