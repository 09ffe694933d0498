import type { Unchecked } from './fields';
import { valueAt } from './json-values';
import type { Delivery } from './schemas/delivery';
import type { Effect } from './schemas/hit-effect';
import type { WeaponStat } from './stats';

/** For each player. */
export const MAX_FANS = 40;

/** A stat that is listed here needs one of these deliveries or effects. The others work on any weapon. */
export const NEEDS: Partial<Record<WeaponStat, (Delivery['type'] | Effect['type'])[]>> = {
  bounce: ['shot'],
  pierce: ['shot'],
  duration: [
    'shot',
    'orbit',
    'stampede',
    'decoy',
    'patch',
    'wall',
    'vortex',
    'wire',
    'recruit',
    'burn',
    'slow',
    'stun',
    'strike',
  ],
  projectileSpeed: ['shot', 'lob', 'orbit', 'boomerang', 'stampede', 'decoy', 'vortex', 'recruit'],
  size: [
    'shot',
    'lob',
    'orbit',
    'swing',
    'boomerang',
    'stampede',
    'decoy',
    'patch',
    'burst',
    'wall',
    'vortex',
    'stack',
    'catapult',
    'wire',
    'recruit',
    'splash',
    'strike',
  ],
  chain: ['chain'],
  knockback: ['knockback', 'toss', 'topple', 'splash'],
};

export function wouldChange(stat: WeaponStat, { delivery, effects }: Unchecked): boolean {
  const parts = [delivery, effects].flat().map((part) => valueAt(part, ['type']));
  return NEEDS[stat]?.some((part) => parts.includes(part)) ?? true;
}

/** It has some of this to begin with, or upgrades can give it some. */
export function canHave(stat: WeaponStat, hasAtFirst: boolean, { supports }: Unchecked): boolean {
  return hasAtFirst || (Array.isArray(supports) && supports.includes(stat));
}
