import type { DeliveryOf } from '../../../content/schemas/delivery';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { hitEverybodyAround } from '../areas';
import { emitAtHit } from '../effects';
import { placeArea } from './launch';

export function setOffBursts(world: World, stats: WeaponStats, delivery: DeliveryOf<'burst'>): void {
  for (let i = 0; i < stats.count; i++) {
    placeArea(world, stats, delivery, i);
    burst(world, delivery);
  }
}

/** At the place of `scratch.hit`. */
export function burst(world: World, area: { radius: number }): void {
  const { hit, search } = world.scratch;
  search.radius = area.radius * hit.sizeMultiplier;
  search.minY = hit.y - search.radius;
  search.maxY = hit.y + search.radius;
  emitAtHit(world, 'weapon-blast', hit).amount = search.radius;
  hitEverybodyAround(world);
}
