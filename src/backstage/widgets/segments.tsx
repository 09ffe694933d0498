import type { VNode } from 'preact';
import { Button } from './button';

export interface SegmentsProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, name: string, hint?: string])[];
  choose: (value: Value) => void;
}

/** A few choices side by side, one of which is on. */
export function Segments<Value>({ label, value, options, choose }: SegmentsProps<Value>): VNode {
  return (
    <div class="bs-segments" role="group" aria-label={label}>
      {options.map(([each, name, hint]) => (
        <Button key={name} label={name} hint={hint} isOn={each === value} onPress={() => choose(each)} />
      ))}
    </div>
  );
}
