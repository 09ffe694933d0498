import type { VNode } from 'preact';
import type { LabelledValue } from '../view-data';
import './pieces.css';

/** Labels and values, joined by dotted leaders. */
export function ValueList({
  values,
  class: extraClass = '',
}: {
  values: readonly LabelledValue[];
  class?: string;
}): VNode {
  return (
    <dl class={`value-list ${extraClass}`}>
      {values.map(({ label, value }, index) => (
        <div key={index} class="value-row">
          <dt class="row-label">{label}</dt>
          <dd class="row-value">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
