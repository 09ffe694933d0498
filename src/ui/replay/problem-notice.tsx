import type { VNode } from 'preact';
import { Question } from '../pieces/question';

export function ProblemNotice({ message, close }: { message: string; close: () => void }): VNode {
  return (
    <Question title="This cannot be shown" back={{ label: 'Back', act: close }}>
      <p class="selectable">{message}</p>
    </Question>
  );
}
