import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './button';
import './dialog.css';

export interface DialogProps {
  title: string;
  close: () => void;
  children: ComponentChildren;
  class?: string;
}

/** Open for as long as it is rendered. An element marked `data-autofocus` takes the focus. */
export function Dialog({ title, close, children, class: extraClass = '' }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current!;
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => queueMicrotask(() => document.activeElement === document.body && opener?.focus());
  }, []);
  // Not the "close" event, which comes so late that it could shut the next dialog. A file chooser's "cancel" bubbles.
  const cancel = ({ target }: Event): void => {
    if (target === element.current) close();
  };
  return (
    <dialog ref={element} class={`bs-dialog ${extraClass}`} aria-label={title} closedby="any" onCancel={cancel}>
      <header>
        <h2>{title}</h2>
        <Button look="bare" glyph="remove" label="Close" onPress={close} />
      </header>
      {children}
    </dialog>
  );
}

export interface ConfirmationProps {
  title: string;
  answers: readonly ButtonProps[];
  cancel: () => void;
  children: ComponentChildren;
}

/** The focus starts on the dialog's Close, so a stray Enter or Escape changes nothing. */
export function Confirmation({ title, answers, cancel, children }: ConfirmationProps): VNode {
  return (
    <Dialog title={title} close={cancel}>
      {children}
      <footer>
        <Button label="Cancel" onPress={cancel} />
        {answers.map((answer) => (
          <Button key={answer.label} {...answer} />
        ))}
      </footer>
    </Dialog>
  );
}
