import type { VNode } from 'preact';
import type { Figure } from '../view-data';
import './pieces.css';

/** Names and values, joined by dotted leaders as in a programme. */
export function Figures({ figures, class: extraClass = '' }: { figures: readonly Figure[]; class?: string }): VNode {
  return (
    <dl class={`figures ${extraClass}`}>
      {figures.map(({ label, value }, index) => (
        <div key={index} class="figure">
          <dt class="figure-label">{label}</dt>
          <dd class="figure-value">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
