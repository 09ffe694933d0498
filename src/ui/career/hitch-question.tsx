import type { VNode } from 'preact';
import { useServices } from '../context';
import { Question } from '../pieces/question';
import type { Hitch } from './save-desk';

export function HitchQuestion({ hitch: { run, message, canGoOn } }: { hitch: Hitch }): VNode {
  const { actions, store } = useServices();
  return (
    <Question
      title={canGoOn ? 'The bill has changed' : 'This run cannot go on'}
      back={{ label: 'Back', act: () => store.setState({ hitch: null }) }}
      answers={canGoOn ? [{ label: 'Go on anyway', act: () => void actions.continueRun(run, true) }] : []}
    >
      <div class="question-details selectable" data-scroll>
        {message.split('\n').map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {canGoOn && <p>Go on, and you play a changed copy of the run. The original stays in Saves.</p>}
    </Question>
  );
}
