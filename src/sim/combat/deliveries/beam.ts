import type { DeliveryOf } from '../../../content/schemas/delivery';
import { NO_ENTITY } from '../../ecs/components';
import { centreOf } from '../../rules/enemies';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { applyEffects, emitLink } from '../effects';
import { chooseTarget, findNearestTarget } from '../targeting';
import type { DeliveryRules } from './delivery';

export const BEAM: DeliveryRules<DeliveryOf<'beam'>> = { fire: fireBeams };

function fireBeams(world: World, _: DeliveryOf<'beam'>, volley: Volley): void {
  const { hit, stats, from } = volley;
  const struck: number[] = [];
  while (struck.length < stats.count) {
    const target = struck.length === 0 ? firstTarget(world, volley) : nextTarget(world, volley, struck);
    if (target === NO_ENTITY) return;
    struck.push(target);
    const to = centreOf(world, target);
    emitLink(world, hit, from, to, false);
    applyEffects(world, hit, target, {
      x: to.x,
      y: to.y,
      z: to.z,
      directionX: to.x - from.x,
      directionZ: to.z - from.z,
    });
  }
}

/** A beam that is aimed at a place takes whoever is nearest to the way there. */
function firstTarget(world: World, { target, from, to, stats }: Volley): number {
  if (target !== NO_ENTITY) return target;
  return findNearestTarget(world, { x: (from.x + to.x) / 2, y: from.y, z: (from.z + to.z) / 2 }, stats.range);
}

/** Chosen after the earlier beams have struck, so that none is spent on the dead. With nobody new, it doubles up. */
function nextTarget(world: World, { hit, from, stats }: Volley, struck: readonly number[]): number {
  const fresh = findNearestTarget(world, from, stats.range, (enemy) => struck.includes(enemy));
  return fresh !== NO_ENTITY ? fresh : chooseTarget(world, hit.owner, from, stats.range);
}
