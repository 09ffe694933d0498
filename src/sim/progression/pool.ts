import type { World } from '../world';

/** Whether this run may offer a weapon, an upgrade, a Talent or an item: it is neither locked nor banished. */
export function isInPool({ state: { setup, progress } }: World, id: string): boolean {
  return !setup.locked?.includes(id) && !progress.banished.includes(id);
}
