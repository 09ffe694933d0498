import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

/** Asks the player for a JSON file. `input` is unseen, and must be rendered for `open` to work. */
export function useFilePicker(onFile: (file: File) => void): { input: VNode; open: () => void } {
  const element = useRef<HTMLInputElement>(null);

  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Or choosing the same file again would go unnoticed.
    input.value = '';
  }

  return {
    input: (
      <input
        ref={element}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    ),
    open: () => element.current?.click(),
  };
}
