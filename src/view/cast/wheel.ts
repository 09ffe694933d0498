import type { Sideshow } from '../../content/schemas/sideshow';
import { prizeIndexOf } from '../../sim/places/prizes';
import type { World } from '../../sim/world';

const WHOLE_TURNS = 4;

/** How far round a wheel is, slowing to rest on its prize as that is given. Undefined for any other Sideshow. */
export function wheelTurnsAfter(world: World, entity: number, sideshow: Sideshow, seconds: number): number | undefined {
  if (sideshow.trial.type !== 'spin') return undefined;
  const left = Math.max(0, 1 - seconds / sideshow.trial.seconds);
  return (WHOLE_TURNS + prizeIndexOf(world, entity, sideshow) / sideshow.prizes.length) * (1 - left * left);
}
