import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../pieces/icon';
import { Medallion } from '../pieces/medallion';
import { ScrollRegion } from './tabbed-screen';
import './ledger.css';

export interface LedgerRow {
  id: string;
  name: string;
  icon: string;
  /** At the end of its row. */
  note: string;
  noteIcon?: string;
  standing: 'done' | 'open' | 'out-of-reach';
  details: ComponentChildren;
  /** The first is the main one. */
  buttons?: ComponentChildren;
}

/** A list, with the details and buttons of the chosen row beside it. It opens on the first row that is open. */
export function Ledger({ rows }: { rows: readonly LedgerRow[] }): VNode | null {
  const [chosenId, choose] = useState(rows.find(({ standing }) => standing === 'open')?.id);
  const buttons = useRef<HTMLDivElement>(null);
  const chosen = rows.find(({ id }) => id === chosenId) ?? rows.at(0);
  if (!chosen) return null;
  return (
    <div class="ledger">
      <div class="ledger-rows" data-scroll data-choices>
        {rows.map((row) => (
          <button
            key={row.id}
            type="button"
            class={`ledger-${row.standing}`}
            aria-pressed={row === chosen}
            data-autofocus={row === chosen || undefined}
            onFocus={() => choose(row.id)}
            // Keys and pads choose by moving, so their press, which has no click count, leads on to the button.
            onClick={({ detail }) =>
              detail === 0 ? buttons.current?.querySelector('button')?.focus() : choose(row.id)
            }
          >
            <Medallion icon={row.icon} />
            <b>{row.name}</b>
            <span>
              {row.noteIcon && <Icon name={row.noteIcon} />} {row.note}
            </span>
          </button>
        ))}
      </div>
      <div class={`ledger-side ledger-${chosen.standing}`}>
        <ScrollRegion label="About it" class="ledger-details">
          <Medallion icon={chosen.icon} />
          <h3>{chosen.name}</h3>
          {chosen.details}
        </ScrollRegion>
        <div ref={buttons} class="button-row">
          {chosen.buttons}
        </div>
      </div>
    </div>
  );
}
