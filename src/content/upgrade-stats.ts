import { z } from 'zod';
import type { ContentDocument } from './document';
import { didYouMean } from './problem';
import { WEAPON_STATS } from './stats';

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
