import type { VNode } from 'preact';

export interface DropdownProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, name: string])[];
  choose: (value: Value) => void;
}

/** A short list with its label above it, for a tool's own settings. */
export function Dropdown<Value>({ label, value, options, choose }: DropdownProps<Value>): VNode {
  return (
    <label class="bs-dropdown">
      <small>{label}</small>
      <select
        aria-label={label}
        value={options.findIndex(([each]) => each === value)}
        onChange={(event) => choose(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
