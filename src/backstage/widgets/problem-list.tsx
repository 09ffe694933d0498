import type { VNode } from 'preact';
import type { Problem } from '../../content/problem';
import { nameOfFileField } from '../editing/things';
import { useEditing } from '../shell/context';
import { Link, routeToField } from '../shell/link';

/** Each links to its field. */
export function ProblemList({ problems, namesFiles }: { problems: readonly Problem[]; namesFiles?: boolean }): VNode {
  const values = useEditing((state) => state.values);
  return (
    <ul class="bs-problems" aria-label="Problems">
      {problems.map(({ severity, file, path, message, line }, index) => (
        <li key={index} class={`bs-note bs-${severity}`}>
          <Link to={routeToField(file, path)}>{nameOfFileField(file, values.get(file), path)}</Link>: {message}
          {namesFiles && <small>{line ? `${file}:${line}` : file}</small>}
        </li>
      ))}
    </ul>
  );
}

/** Errors if there are any, or else warnings. */
export function ProblemBadge({ problems }: { problems: readonly Problem[] }): VNode | null {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const [severity, count] = errors > 0 ? ['error', errors] : ['warning', problems.length];
  if (count === 0) return null;
  return (
    <span class={`bs-badge bs-${severity}`}>
      {count}
      <span class="screen-reader-only">{` ${severity}${count === 1 ? '' : 's'}`}</span>
    </span>
  );
}
