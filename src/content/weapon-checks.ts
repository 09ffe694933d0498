import { z } from 'zod';
import type { ContentDocument } from './document';
import { didYouMean } from './problem';
import type { Checked } from './relationships';
import type { Delivery, Effect } from './schemas/weapon';
import { WEAPON_STATS, type WeaponStat } from './stats';

/** A stat that is listed here needs one of these deliveries or effects. The others work on any weapon. */
const NEEDS: Partial<Record<WeaponStat, (Delivery['type'] | Effect['type'])[]>> = {
  bounce: ['shot'],
  pierce: ['shot'],
  duration: ['shot'],
  projectileSpeed: ['shot', 'lob', 'orbit'],
  size: ['shot', 'lob', 'orbit', 'splash'],
  chain: ['chain'],
  knockback: ['knockback', 'splash'],
};

export function checkWeapon({ thing: { supports, delivery, effects, targeting }, report }: Checked<'weapons'>): void {
  const parts = [delivery.type, ...effects.map((effect) => effect.type)];
  supports.forEach((stat, index) => {
    const needs = NEEDS[stat];
    if (!needs || needs.some((part) => parts.includes(part))) return;
    report(
      ['supports', index],
      `"${stat}" would change nothing: it needs a delivery or effect of type ${needs.join(' or ')}.`,
    );
  });
  if (delivery.type === 'shot' && delivery.speed * delivery.lifeSeconds < targeting.range) {
    const message = 'Its shots fall short: speed times lifeSeconds is less than this range.';
    report(['targeting', 'range'], message, 'warning');
  }
}

// Only the fields that this check reads, so that another mistake in either file does not hide this one.
const upgradeFields = z.object({ weapon: z.string(), modifiers: z.array(z.object({ stat: z.string() })) });
const weaponFields = z.object({ supports: z.array(z.string()) });

interface Filed {
  id: string;
  document: ContentDocument;
}

export function checkUpgradeStats(upgrades: readonly Filed[], weapons: readonly Filed[]): void {
  for (const { document } of upgrades) {
    const upgrade = upgradeFields.safeParse(document.value).data;
    const weapon = weaponFields.safeParse(weapons.find(({ id }) => id === upgrade?.weapon)?.document.value).data;
    if (!upgrade || !weapon) continue;
    upgrade.modifiers.forEach(({ stat }, index) => {
      if (weapon.supports.includes(stat) || !Object.hasOwn(WEAPON_STATS, stat)) return;
      const advice = didYouMean(stat, weapon.supports) || ` It supports: ${weapon.supports.join(', ')}.`;
      const message = `The weapon "${upgrade.weapon}" does not support the stat "${stat}".${advice}`;
      document.report(['modifiers', index, 'stat'], message);
    });
  }
}
