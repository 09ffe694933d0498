import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Concern, CONCERNS, formatProblem, type Problem } from '../../content/problem';
import { countOf } from '../../text/format';
import { copyText } from '../../ui/sharing';
import type { CheckResult } from '../editing/checker';
import { nameOfFileField } from '../editing/things';
import { useBackstage, useCheckResult, useEditing } from '../shell/context';
import { matches } from '../text';
import { useAsync } from '../widgets/hooks';
import { Button } from '../widgets/button';
import { Glyph } from '../widgets/glyph';
import { ProblemBadge, ProblemList } from '../widgets/problem-list';
import { SearchBox } from '../widgets/search-box';
import './doctor.css';

/** One heading of the Doctor's report. */
export interface ProblemGroup {
  id: string;
  name: string;
  about: string;
  holds: (problem: Problem) => boolean;
  /** True if its checks run only on content without errors. */
  needsContent: boolean;
}

const CONCERN_TEXTS: Record<Concern, [name: string, about: string]> = {
  'never-unlocked': ['Never unlocked', 'Feats that cannot be earned, and what they keep locked.'],
  'never-met': ['Never offered or spawned', 'Cards, enemies, rewards, set pieces and Acts that no run can bring on.'],
  'no-effect': ['Without effect', 'Modifiers that change nothing.'],
  silent: ['Missing cues', 'Weapons and events that make no sound.'],
  unused: ['Unused', 'Sounds, models, looks and other parts that nothing names.'],
};

/** Worst first. */
const PROBLEM_GROUPS: readonly ProblemGroup[] = [
  {
    id: 'errors',
    name: 'Errors',
    about: 'Bad syntax, values out of range, and cues, models, icons or anything else named but missing.',
    holds: ({ severity }) => severity === 'error',
    needsContent: false,
  },
  ...CONCERNS.map((id): ProblemGroup => {
    const [name, about] = CONCERN_TEXTS[id];
    return { id, name, about, holds: ({ concern }) => concern === id, needsContent: true };
  }),
  {
    id: 'warnings',
    name: 'Other warnings',
    about: 'Doubtful values, and the errors of drafts.',
    holds: ({ severity, concern }) => severity === 'warning' && !concern,
    needsContent: false,
  },
];

function summaryOf({ problems, errors: { length: errors } }: CheckResult): [headline: string, meaning: string] {
  const warnings = countOf(problems.length - errors, 'warning');
  if (problems.length === 0) return ['A clean bill of health', 'Every check passes.'];
  if (errors === 0) return [warnings, 'The game plays, but some of it is wasted.'];
  const headline = countOf(errors, 'error') + (errors < problems.length ? ` and ${warnings}` : '');
  return [headline, 'The game does not start with an error.'];
}

interface GroupReportProps {
  group: ProblemGroup;
  problems: readonly Problem[];
  shown: readonly Problem[];
  wasChecked: boolean;
}

function GroupReport({ group, problems, shown, wasChecked }: GroupReportProps): VNode {
  return (
    <section class="bs-problem-group" aria-label={group.name}>
      <header class="bs-row">
        <b>{group.name}</b>
        <small class="bs-grow">{group.about}</small>
        <ProblemBadge problems={problems} />
        {!wasChecked && <span class="bs-tag">Checked once the errors are mended</span>}
        {wasChecked && problems.length === 0 && (
          <span class="bs-row bs-clear">
            <Glyph name="done" /> None
          </span>
        )}
      </header>
      {shown.length > 0 && <ProblemList problems={shown} namesFiles />}
      {shown.length < problems.length && <small>The search hides {problems.length - shown.length}.</small>}
    </section>
  );
}

export function Doctor(): VNode {
  const { announce, checker } = useBackstage();
  const quick = useCheckResult();
  const full = useAsync(() => checker.check(quick.values, { buildsArenas: true }), [quick]);
  const checked = (!full.isPending && full.value) || quick;
  const [search, setSearch] = useState('');
  const { problems, values, content } = checked;
  const isCurrent = useEditing((state) => state.values) === values && !full.isPending;
  const [headline, meaning] = isCurrent ? summaryOf(checked) : ['Checking…', 'This report is not complete yet.'];
  const isFound = (problem: Problem): boolean =>
    matches(
      search,
      `${nameOfFileField(problem.file, values.get(problem.file), problem.path)} ${formatProblem(problem)}`,
    );
  const copy = (): void =>
    void copyText(problems.map(formatProblem).join('\n')).then((isCopied) =>
      announce(
        isCopied ? `Copied ${countOf(problems.length, 'problem')}.` : 'The browser would not let this page copy.',
      ),
    );
  return (
    <div class="bs-pane bs-doctor" role="group" aria-label="Report" aria-busy={!isCurrent} tabIndex={0}>
      <header class="bs-row bs-wrapping">
        <div class="bs-grow" role="status">
          <h2>{headline}</h2>
          <p class="bs-faint">
            {meaning} {countOf(values.size, 'file')} checked with your edits, as by <code>npm run validate</code>.
          </p>
        </div>
        {problems.length > 0 && (
          <>
            <SearchBox label="Search the problems" value={search} search={setSearch} />
            <Button glyph="copy" label="Copy as text" onPress={copy} />
          </>
        )}
      </header>
      {full.error && <p class="bs-note bs-error">The arenas could not be built: {full.error}</p>}
      {PROBLEM_GROUPS.map((group) => {
        const held = problems.filter(group.holds);
        const wasChecked = content !== undefined || !group.needsContent;
        return (
          <GroupReport
            key={group.id}
            group={group}
            problems={held}
            shown={held.filter(isFound)}
            wasChecked={wasChecked}
          />
        );
      })}
    </div>
  );
}
