// What a passive, a Talent, an item or a boon does beyond its stats, and what one more level or copy adds to that.
import { secondsOf } from '../../core/time';
import { describeConversion, describeProc, formatSeconds, formatShare, type Holder } from '../procs/describe-rule';
import type { Proc } from '../procs/proc';
import type { Perk } from '../stats/perks';
import type { Stats } from '../stats/resolve';
import type { StatChange } from './stat-changes';

type PerkName = Pick<Perk, 'kind' | 'id'>;

function procsOf({ procs }: Stats, { kind, id }: PerkName): Proc[] {
  return procs.list.filter(({ key }) => key.startsWith(`${kind}/${id}/`));
}

/** One sentence for each conversion and trigger, as it stands for this holder. */
export function describePerk(holder: Holder, name: PerkName): string[] {
  const perk = holder.stats.perks.find(({ kind, id }) => kind === name.kind && id === name.id);
  if (!perk) return [];
  return [
    ...perk.conversions.map((conversion) => describeConversion(conversion, perk.share)),
    ...procsOf(holder.stats, name).map((proc) => describeProc(holder, proc)),
  ];
}

function readGrowth({ rule, strength, chance, every, cooldownTicks, uses }: Proc): [label: string, value: string] {
  if (uses !== undefined) return ['Uses', String(uses)];
  if (rule.grows === 'strength') return ['Its effect', formatShare(strength)];
  if (rule.grows === 'chance') return ['Chance', formatShare(chance)];
  return ['Every', rule.every > 1 ? String(every) : formatSeconds(secondsOf(cooldownTicks))];
}

/** Of its first trigger, which is the one that it is known for. `before` is empty if it is new. */
export function procChanges(before: Stats, after: Stats, name: PerkName): StatChange[] {
  const [was, is] = [procsOf(before, name).at(0), procsOf(after, name).at(0)];
  if (!is) return [];
  const [label, value] = readGrowth(is);
  const oldValue = was ? readGrowth(was)[1] : '';
  return oldValue === value ? [] : [{ label, before: oldValue, after: value, isGain: true }];
}
