import { useState } from 'preact/hooks';
import { isForInputMethod, shortcutSignOf } from '../../core/typed-keys';
import type { FieldBinding } from './form-context';

export interface TypedText {
  value: string;
  onInput: (event: { currentTarget: { value: string } }) => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onBlur: () => void;
  /** Shows `text` for as long as `stored` is the stored value, such as "1.50" for 1.5. */
  showAs: (text: string, stored: string) => void;
}

/**
 * For a box whose text means something else until it is finished, such as "5" on the way to "5,000".
 * Enter, Save or leaving the box submits it. Escape or Undo drops it.
 */
export function useTypedText(stored: string, submit: (text: string) => void): TypedText {
  const [typing, setTyping] = useState<{ text: string; over: string; isStored?: boolean }>();
  const current = typing?.over === stored ? typing : undefined;
  const typed = current?.isStored ? undefined : current?.text;
  const finish = (): void => {
    setTyping(undefined);
    if (typed !== undefined) submit(typed);
  };
  return {
    value: current?.text ?? stored,
    showAs: (text, over) => setTyping({ text, over, isStored: true }),
    onInput: ({ currentTarget }) => setTyping({ text: currentTarget.value, over: stored }),
    onBlur: finish,
    onKeyDown(event) {
      if (typed === undefined || isForInputMethod(event)) return;
      const shortcut = event.ctrlKey || event.metaKey ? shortcutSignOf(event) : undefined;
      if (event.key === 'Enter' || shortcut === 's') finish();
      if (event.key !== 'Escape' && shortcut !== 'z') return;
      event.preventDefault();
      event.stopPropagation();
      setTyping(undefined);
    },
  };
}

/** Holds the error for rejected text until the field is next set. */
export function useRefusal(binding: FieldBinding): {
  refusal: string | undefined;
  refuse: (why: string) => void;
  set: FieldBinding['set'];
} {
  const [refusal, refuse] = useState<string>();
  const set = (value: unknown): void => {
    refuse(undefined);
    binding.set(value);
  };
  return { refusal, refuse, set };
}
