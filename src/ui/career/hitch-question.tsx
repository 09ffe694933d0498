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
      <p class="selectable">{message}</p>
      {canGoOn && (
        <p>Go back, and the save stays as it is. Go on, and what is missing is lost from this run for good.</p>
      )}
    </Question>
  );
}
