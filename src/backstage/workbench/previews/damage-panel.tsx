import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Content } from '../../../content/catalog';
import { estimateMedian } from '../../../core/statistics';
import type { Investment } from '../../../sim/trials/weapon-trial';
import { listInvestments } from '../../../sim/trials/weapon-table';
import { useAnswer } from '../../pieces/use-answer';
import { DamageMeter } from './damage-meter';

export interface DamagePanelProps {
  content: Content;
  weapon: string;
  investment: Investment;
  /** Without it, the investment is fixed. */
  invest?: (investment: Investment) => void;
}

/** It outlives the panel, so that its figures are still known after a visit to something else. */
let meter: DamageMeter | undefined;

/** The weapon's measured damage, among all the others'. It is measured first, and the rest arrive one by one. */
export function DamagePanel({ content, weapon, investment, invest }: DamagePanelProps): VNode {
  const [figures, setFigures] = useState<ReadonlyMap<string, number>>(new Map());
  const { level, isTurned } = investment;
  const { isPending, error } = useAnswer(
    async (outdated) => {
      meter ??= new DamageMeter();
      const fresh = new Map<string, number>();
      for (const id of new Set([weapon, ...content.weapons.list.map((each) => each.id)])) {
        fresh.set(id, await meter.measure(content, id, investment));
        if (outdated.aborted) return;
        setFigures((old) => new Map([...old, ...fresh]));
      }
    },
    [content, weapon, level, isTurned],
  );

  const turnedNameOf = (id: string): string | undefined =>
    content.showstoppers.list.find((each) => each.weapon === id)?.name;
  const rows = content.weapons.list
    .map(({ id, name }) => ({ id, name: (isTurned && turnedNameOf(id)) || name, figure: figures.get(id) }))
    .sort((a, b) => (b.figure ?? -1) - (a.figure ?? -1));
  const measured = rows.flatMap(({ figure }) => figure ?? []);
  const share = (figures.get(weapon) ?? 0) / estimateMedian(measured).value;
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
        {rows.map(({ id, name, figure }) => (
          <li key={id} aria-current={id === weapon} style={{ '--share': (figure ?? 0) / (measured[0] || 1) }}>
            <span>{name}</span>
            <b>{figure === undefined ? '…' : Math.round(figure).toLocaleString('en')}</b>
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
