import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatProblem, type Problem } from '../../content/problem';
import type { Edition } from '../editing/checker';
import { nameOfPlace } from '../editing/things';
import { Action } from '../pieces/action';
import { ProblemBadge, ProblemList } from '../pieces/problem-list';
import { SearchBox } from '../pieces/search-box';
import { Sign } from '../pieces/sign';
import { useBackstage, useEditing, useEdition } from '../shell/context';
import { counted, matches } from '../words';
import './doctor.css';
import { type Ward, WARDS } from './wards';

function verdictOf({ problems, errors: { length: errors } }: Edition): [headline: string, meaning: string] {
  const warnings = counted(problems.length - errors, 'warning');
  if (problems.length === 0) return ['A clean bill of health', 'Every check passes.'];
  if (errors === 0) return [warnings, 'The game plays, but some of it is wasted.'];
  const headline = counted(errors, 'error') + (errors < problems.length ? ` and ${warnings}` : '');
  return [headline, 'The game does not start with an error.'];
}

interface WardReportProps {
  ward: Ward;
  problems: readonly Problem[];
  shown: readonly Problem[];
  wasChecked: boolean;
}

function WardReport({ ward, problems, shown, wasChecked }: WardReportProps): VNode {
  return (
    <section class="bs-ward" aria-label={ward.name}>
      <header class="bs-row">
        <b>{ward.name}</b>
        <small class="bs-grow">{ward.about}</small>
        <ProblemBadge problems={problems} />
        {!wasChecked && <span class="bs-tag">Checked once the errors are mended</span>}
        {wasChecked && problems.length === 0 && (
          <span class="bs-row bs-clear">
            <Sign name="done" /> None
          </span>
        )}
      </header>
      {shown.length > 0 && <ProblemList problems={shown} namesFiles />}
      {shown.length < problems.length && <small>The search hides {problems.length - shown.length}.</small>}
    </section>
  );
}

export function Doctor(): VNode {
  const { announce } = useBackstage();
  const edition = useEdition();
  const [search, setSearch] = useState('');
  const { problems, values, content } = edition;
  const isCurrent = useEditing((state) => state.values) === values;
  const [headline, meaning] = isCurrent
    ? verdictOf(edition)
    : ['Checking…', 'This report is from before your latest edit.'];
  const isFound = (problem: Problem): boolean =>
    matches(search, `${nameOfPlace(problem.file, values.get(problem.file), problem.path)} ${formatProblem(problem)}`);
  // Async, so that a page with no clipboard, as over plain http, is refused like any other.
  const write = async (): Promise<void> => navigator.clipboard.writeText(problems.map(formatProblem).join('\n'));
  const copy = (): void => {
    write().then(
      () => announce(`Copied ${counted(problems.length, 'problem')}.`),
      () => announce('The browser would not let this page copy.'),
    );
  };
  return (
    <div class="bs-pane bs-doctor" role="group" aria-label="Report" aria-busy={!isCurrent} tabIndex={0}>
      <header class="bs-row bs-wrapping">
        <div class="bs-grow" role="status">
          <h2>{headline}</h2>
          <p class="bs-faint">
            {meaning} {counted(values.size, 'file')} checked with your edits, as by <code>npm run validate</code>.
          </p>
        </div>
        {problems.length > 0 && (
          <>
            <SearchBox label="Search the problems" value={search} search={setSearch} />
            <Action sign="copy" label="Copy as text" onPress={copy} />
          </>
        )}
      </header>
      {WARDS.map((ward) => {
        const held = problems.filter(ward.holds);
        const wasChecked = content !== undefined || !ward.needsContent;
        return (
          <WardReport key={ward.id} ward={ward} problems={held} shown={held.filter(isFound)} wasChecked={wasChecked} />
        );
      })}
    </div>
  );
}
