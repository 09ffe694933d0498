import type { Item } from '../../content/schemas/item';
import type { StatInfo } from '../../content/stats';
import { clamp, floorExactly, wholePower } from '../../core/maths';

/** No stack of downsides takes a multiplier below this. */
const MIN_MULTIPLIER = 0.1;

export function withinLimit(sum: number, { limit }: StatInfo): number {
  return clamp(sum, -limit, limit);
}

/** Percent points, already summed, as a multiplier. */
export function multiplierOf(bonusPercent: number): number {
  return Math.max(MIN_MULTIPLIER, (100 + bonusPercent) / 100);
}

export function weaponDamage(base: number, flatBonus: number, globalBonusPercent: number): number {
  return Math.max(1, floorExactly((base + flatBonus) * multiplierOf(globalBonusPercent)));
}

/** What a burn or a follow-up strike takes from the hit that set it off. */
export function shareOfDamage(damage: number, share: number): number {
  return Math.max(1, Math.round(damage * share));
}

export function weaponInterval(baseSeconds: number, attackBonusPercent: number, floorSeconds: number): number {
  return Math.max(floorSeconds, baseSeconds / multiplierOf(attackBonusPercent));
}

export function damageAfterArmour(hit: number, armour: number): number {
  return (hit * 100) / (100 + armour);
}

/** A whole gain with a percent bonus. The fraction is carried in hundredths, so nothing is lost to rounding. */
export function gainWithCarry(amount: number, bonusPercent: number, carry: number): { gained: number; carry: number } {
  const hundredths = amount * Math.max(0, 100 + bonusPercent) + carry;
  const gained = floorExactly(hundredths / 100);
  return { gained, carry: Math.max(0, hundredths - gained * 100) };
}

/** Gaining max health heals as much; losing it only clamps. */
export function healthAfterMaxChange(health: number, oldMax: number, newMax: number): number {
  return Math.min(newMax, health + Math.max(0, newMax - oldMax));
}

/** Whole stats round toward zero: there is no fraction of a knife. */
export function scaleAmount(amount: number, multiplier: number, { form }: StatInfo): number {
  const scaled = amount * multiplier;
  return form === 'whole' ? Math.sign(scaled) * floorExactly(Math.abs(scaled)) : scaled;
}

/** How many copies' worth a stack of an item gives. */
export function stackedShare(stacking: Item['stacking'], copies: number, diminishingShare: number): number {
  if (stacking === 'unique') return Math.min(1, copies);
  if (stacking === 'linear' || diminishingShare === 1) return copies;
  return (1 - wholePower(diminishingShare, copies)) / (1 - diminishingShare);
}
