import { describeConversion, describeProc, type Holder } from '../procs/describe-rule';
import { type PerkName, procsOf } from './card-changes';

/** One sentence for each conversion and trigger, as it stands for this holder. */
export function describePerk(holder: Holder, name: PerkName): string[] {
  const perk = holder.stats.perks.find(({ kind, id }) => kind === name.kind && id === name.id);
  if (!perk) return [];
  return [
    ...perk.conversions.map((conversion) => describeConversion(conversion, perk.share)),
    ...procsOf(holder.stats, name).map((proc) => describeProc(holder, proc)),
  ];
}
