import type { VNode } from 'preact';
import type { Progress } from '../../save/career/progress';
import type { SavePreview } from '../../save/preview';
import type { RunSummary } from '../../save/run/run-record';
import { useServices } from '../context';
import { formatCount } from '../format';
import { Question } from '../pieces/question';
import { useArchive } from './locks';
import { describeUnfinished, formatMoment } from './run-words';

function sumUp({ feats, found, totals, history }: Progress, runs: readonly RunSummary[]): Record<string, string> {
  const lastPlayed = Math.max(history.at(0)?.endedAt ?? 0, ...runs.map(({ savedAt }) => savedAt));
  return {
    'Feats earned': formatCount(Object.keys(feats).length),
    'Things found': formatCount(found.length),
    'Runs finished': formatCount(totals.runs ?? 0),
    'Curtain Calls': formatCount(totals.victories ?? 0),
    'Runs to continue': formatCount(runs.length),
    'Last played': lastPlayed > 0 ? formatMoment(lastPlayed) : 'Never',
  };
}

export interface ImportQuestionProps {
  preview: SavePreview;
  accept: () => void;
  cancel: () => void;
}

export function ImportQuestion({ preview, accept, cancel }: ImportQuestionProps): VNode {
  const { content } = useServices();
  const { progress, runs, hasReplacedSave } = useArchive((state) => state);
  const back = { label: 'Cancel', act: cancel };
  if (!preview.progress) {
    return (
      <Question title="Add this run?" back={back} answers={[{ label: 'Add it', act: accept }]}>
        <p>{preview.runs.map((run) => describeUnfinished(content, run)).join('; ')}</p>
        <p>The file holds no feats or records, so yours stay as they are.</p>
      </Question>
    );
  }
  const here = sumUp(progress, runs);
  return (
    <Question title="Replace your save?" back={back} answers={[{ label: 'Replace', act: accept }]}>
      <table class="comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">Here now</th>
            <th scope="col">In the file</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(sumUp(preview.progress, preview.runs)).map(([label, value]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{here[label]}</td>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        What is here now is set aside, and Saves can bring it back.
        {hasReplacedSave && ' The save that was set aside before will be gone.'}
      </p>
    </Question>
  );
}
