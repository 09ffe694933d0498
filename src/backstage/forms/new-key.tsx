import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { toLabel } from '../text';

export interface NewKeyProps {
  /** The label of the group. */
  label: string;
  /** If empty, the author types a name. */
  choices: string[];
  taken: string[];
  add: (key: string) => void;
}

export function NewKey({ label, choices, taken, add }: NewKeyProps): VNode | null {
  const [typed, setTyped] = useState('');
  const free = choices.filter((choice) => !taken.includes(choice));
  if (choices.length > 0) {
    return free.length === 0 ? null : (
      <select
        class="bs-add"
        aria-label={`Add to ${label}`}
        value=""
        onChange={(event) => add(event.currentTarget.value)}
      >
        <option value="">Add…</option>
        {free.map((key) => (
          <option key={key} value={key}>
            {toLabel(key)}
          </option>
        ))}
      </select>
    );
  }
  const key = typed.trim();
  const submit = (event: Event): void => {
    event.preventDefault();
    add(key);
    setTyped('');
  };
  return (
    <form class="bs-row bs-add" onSubmit={submit}>
      <input
        type="text"
        aria-label={`Name to add to ${label}`}
        placeholder="Name"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button class="bs-button" disabled={key === '' || taken.includes(key)}>
        Add
      </button>
    </form>
  );
}
