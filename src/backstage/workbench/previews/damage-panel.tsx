import type { VNode } from 'preact';
import { useMemo, useReducer } from 'preact/hooks';
import { Catalog, type Content } from '../../../content/catalog';
import { estimateMedian } from '../../../core/statistics';
import { listInvestments } from '../../../sim/trials/weapon-table';
import type { Investment } from '../../../sim/trials/weapon-trial';
import { useAsync } from '../../widgets/hooks';
import { DamageMeter } from './damage-meter';

export interface DamagePanelProps {
  content: Content;
  weapon: string;
  /** Which of the weapon's Showstoppers to measure. */
  showstopper?: string;
  investment: Investment;
  /** Without it, the investment is fixed. */
  invest?: (investment: Investment) => void;
}

/** Outside the component, so that measurements survive navigation. */
let meter: DamageMeter | undefined;

/** A trial turns a weapon into the first of its Showstoppers. */
function withOneShowstopper(content: Content, weapon: string, showstopper: string | undefined): Content {
  if (!showstopper) return content;
  const kept = content.showstoppers.list.filter((each) => each.weapon !== weapon || each.id === showstopper);
  return { ...content, showstoppers: new Catalog(kept) };
}

/** The weapon's measured damage, among all the others'. It is measured first, and the rest arrive one by one. */
export function DamagePanel({ content: whole, weapon, showstopper, investment, invest }: DamagePanelProps): VNode {
  const content = useMemo(() => withOneShowstopper(whole, weapon, showstopper), [whole, weapon, showstopper]);
  const [, rerender] = useReducer<number, void>((count) => count + 1, 0);
  const { level, isTurned } = investment;
  const { isPending, error } = useAsync(
    async (outdated) => {
      for (const id of new Set([weapon, ...content.weapons.list.map((each) => each.id)])) {
        await (meter ??= new DamageMeter()).measure(content, id, investment);
        if (outdated.aborted) return;
        rerender();
      }
    },
    [content, weapon, level, isTurned],
  );

  const dpsOf = (id: string): number | undefined => meter?.dpsOf(content, id, investment);
  const turnedNameOf = (id: string): string | undefined =>
    content.showstoppers.list.find((each) => each.weapon === id)?.name;
  const rows = content.weapons.list
    .map(({ id, name }) => ({ id, name: (isTurned && turnedNameOf(id)) || name, dps: dpsOf(id) }))
    .sort((a, b) => (b.dps ?? -1) - (a.dps ?? -1));
  const measured = rows.flatMap(({ dps }) => dps ?? []);
  const share = (dpsOf(weapon) ?? 0) / estimateMedian(measured).value;
  const levels = listInvestments(content).filter((each) => !each.isTurned);
  return (
    <section class="bs-stack bs-damage" aria-label="Damage per second" aria-busy={isPending}>
      <div class="bs-row">
        <h3 class="bs-grow">Damage / s</h3>
        {invest && (
          <select
            aria-label="Weapon level"
            value={level}
            onChange={(event) => invest({ level: Number(event.currentTarget.value) })}
          >
            {levels.map((each) => (
              <option key={each.level} value={each.level}>
                Level {each.level}
              </option>
            ))}
          </select>
        )}
      </div>
      <ol>
        {rows.map(({ id, name, dps }) => (
          <li key={id} aria-current={id === weapon} style={{ '--share': (dps ?? 0) / (measured[0] || 1) }}>
            <span>{name}</span>
            <b>{dps === undefined ? '…' : Math.round(dps).toLocaleString('en')}</b>
          </li>
        ))}
      </ol>
      <small>
        {error ??
          (isPending
            ? 'Measuring…'
            : `${Number.isFinite(share) ? `${Math.round(share * 100)}% of the median. ` : ''}Simulated alone, kiting a crowd. Overkill does not count.`)}
      </small>
    </section>
  );
}
