import type { VNode } from 'preact';
import { useServices } from '../context';
import { Question } from '../pieces/question';
import type { ResumeProblem } from './save-actions';

export function ResumeQuestion({
  resumeProblem: { run, message, canContinue },
}: {
  resumeProblem: ResumeProblem;
}): VNode {
  const { actions, store } = useServices();
  return (
    <Question
      title={canContinue ? 'The bill has changed' : 'This run cannot go on'}
      back={{ label: 'Back', act: () => store.setState({ resumeProblem: null }) }}
      answers={canContinue ? [{ label: 'Go on anyway', act: () => void actions.continueRun(run, true) }] : []}
    >
      <div class="question-details selectable" data-scroll>
        {message.split('\n').map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {canContinue && <p>Go on, and you play a changed copy of the run. The original stays in Saves.</p>}
    </Question>
  );
}
