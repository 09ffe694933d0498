import { useEffect } from 'preact/hooks';
import { shortcutSignOf } from '../../core/typed-keys';

/** Ctrl or Command with this letter. An open dialog keeps its own keys. */
export function useShortcut(letter: string, act: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isPressed = (event.ctrlKey || event.metaKey) && !event.altKey && shortcutSignOf(event) === letter;
      if (!isPressed || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      act(event);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
