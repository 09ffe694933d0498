import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useShortcut } from './hooks';

export interface SearchBoxProps {
  label: string;
  value: string;
  search: (text: string) => void;
}

/** A tool's one search, which Ctrl+K reaches. */
export function SearchBox({ label, value, search }: SearchBoxProps): VNode {
  const element = useRef<HTMLInputElement>(null);
  useShortcut('k', () => element.current?.select());
  return (
    <input
      ref={element}
      type="search"
      class="bs-search"
      aria-label={label}
      placeholder="Search"
      title={`${label} (Ctrl+K)`}
      value={value}
      onInput={(event) => search(event.currentTarget.value)}
    />
  );
}
