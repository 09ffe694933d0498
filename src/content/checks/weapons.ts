import { z } from 'zod';
import type { ContentDocument } from '../document';
import { ARM_KINDS } from '../kinds';
import { didYouMean, type Report } from '../problem';
import type { Arm } from '../schemas/weapon';
import { WEAPON_STATS } from '../stats';
import { NEEDS, wouldChange } from '../weapon-needs';
import type { ThingsOf } from './relationships';

export function checkArms(thingsOf: ThingsOf): void {
  for (const kind of ARM_KINDS) {
    for (const { thing, report } of thingsOf(kind)) checkArm(thing, report);
  }
}

function checkArm(arm: Arm, report: Report): void {
  const { supports, delivery, targeting, intervalSeconds = Infinity } = arm;
  supports.forEach((stat, index) => {
    if (wouldChange(stat, arm)) return;
    report(
      ['supports', index],
      `"${stat}" would change nothing: it needs a delivery or effect of type ${NEEDS[stat]!.join(' or ')}.`,
    );
  });
  if (delivery.type === 'shot' && delivery.speed * delivery.lifeSeconds < targeting.range) {
    const message = 'Its shots fall short: speed times lifeSeconds is less than this range.';
    report(['targeting', 'range'], message, 'warning');
  }
  if (delivery.type !== 'swing') return;
  if (delivery.windupSeconds + delivery.activeSeconds + delivery.recoverySeconds > intervalSeconds + 1e-9) {
    report(['intervalSeconds'], 'Must not be less than the windup, active and recovery seconds of the swing together.');
  }
}

// Only the fields that this check reads, so that another mistake in either file does not hide this one.
const upgradeFields = z.object({ weapon: z.string(), modifiers: z.array(z.object({ stat: z.string() })) });
const weaponFields = z.object({ supports: z.array(z.string()) });

interface ParsedFile {
  id: string;
  document: ContentDocument;
}

export function checkUpgradeStats(upgrades: readonly ParsedFile[], weapons: readonly ParsedFile[]): void {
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
