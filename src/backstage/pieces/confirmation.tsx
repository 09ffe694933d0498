import type { ComponentChildren, VNode } from 'preact';
import { Action, type ActionProps } from './action';
import { Dialog } from './dialog';

export interface ConfirmationProps {
  title: string;
  answers: readonly ActionProps[];
  cancel: () => void;
  children: ComponentChildren;
}

/** The focus starts on the dialog's Close, so a stray Enter or Escape changes nothing. */
export function Confirmation({ title, answers, cancel, children }: ConfirmationProps): VNode {
  return (
    <Dialog title={title} close={cancel}>
      {children}
      <footer>
        <Action label="Cancel" onPress={cancel} />
        {answers.map((answer) => (
          <Action key={answer.label} {...answer} />
        ))}
      </footer>
    </Dialog>
  );
}
