import type { VNode } from 'preact';
import type { Progress } from '../../save/career/progress';
import type { CarriedPack } from '../../save/carried-packs';
import type { SavePreview } from '../../save/import-preview';
import type { InstalledPack } from '../../save/pack-store';
import type { RunSummary } from '../../save/run/run-record';
import { countOf } from '../../text/format';
import { useServices } from '../context';
import { formatCount, formatDateTime } from '../format';
import { type Answer, Question } from '../pieces/question';
import { useStore } from '../use-store';
import { describeUnfinished } from './run-text';
import { useSave } from './use-save';

function sumUp({ feats, found, totals, history }: Progress, runs: readonly RunSummary[]): Record<string, string> {
  const lastPlayed = Math.max(history.at(0)?.endedAt ?? 0, ...runs.map(({ savedAt }) => savedAt));
  return {
    'Feats earned': formatCount(Object.keys(feats).length),
    'Things found': formatCount(found.length),
    'Runs finished': formatCount(totals.runs ?? 0),
    'Curtain Calls': formatCount(totals.victories ?? 0),
    'Runs to continue': formatCount(runs.length),
    'Last played': lastPlayed > 0 ? formatDateTime(lastPlayed) : 'Never',
  };
}

function describeOffer({ name, text }: CarriedPack, installed: readonly InstalledPack[]): string {
  const namesake = installed.find((pack) => pack.name === name);
  if (!namesake) return `The pack "${name}" is new here.`;
  if (namesake.text === text) return `The pack "${name}" is here, and switched off.`;
  return `The pack "${name}" differs from yours of that name. Both would be kept.`;
}

export interface ImportQuestionProps {
  preview: SavePreview;
  /** With the packs to switch on. */
  accept: (packs: readonly CarriedPack[]) => void;
  cancel: () => void;
}

export function ImportQuestion({ preview, accept, cancel }: ImportQuestionProps): VNode {
  const { content, packs } = useServices();
  const installed = useStore(packs.state, (state) => state.packs);
  const { progress, runs } = useSave((state) => state);
  const back = { label: 'Cancel', act: cancel };
  const offered = preview.packs.filter(({ text }) => !installed.some((pack) => pack.isOn && pack.text === text));
  const answers = (verb: string): Answer[] =>
    offered.length === 0
      ? [{ label: verb, act: () => accept([]) }]
      : [
          { label: `${verb}, with packs`, act: () => accept(offered) },
          { label: `${verb}, without packs`, act: () => accept([]) },
        ];
  const offer = offered.length > 0 && (
    <div class="question-details" data-scroll>
      <p>The file carries the packs that its runs were played with.</p>
      {offered.map((pack) => (
        <p key={pack.text}>{describeOffer(pack, installed)}</p>
      ))}
    </div>
  );
  const replays = preview.replayCount > 0 && <p>The file adds {countOf(preview.replayCount, 'replay')} to yours.</p>;
  if (!preview.progress) {
    return (
      <Question title="Add this run?" back={back} answers={answers('Add it')}>
        <p>{preview.runs.map((run) => describeUnfinished(content, run)).join('; ')}</p>
        <p>The file holds no feats or records, so yours stay as they are.</p>
        {offer}
      </Question>
    );
  }
  const here = sumUp(progress, runs);
  return (
    <Question title="Replace your save?" back={back} answers={answers('Replace')}>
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
      <p>What is here now is set aside, and Saves can bring it back.</p>
      {replays}
      {offer}
    </Question>
  );
}
