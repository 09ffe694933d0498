import type { DeliveryOf } from '../../../content/schemas/delivery';
import { explode } from '../areas';
import { type DeliveryRules, placeOfArea } from './delivery';

export const BURST: DeliveryRules<DeliveryOf<'burst'>> = {
  fire(world, { radius }, volley) {
    for (let i = 0; i < volley.stats.count; i++) explode(world, volley.hit, placeOfArea(volley, radius, i), radius);
  },
};
