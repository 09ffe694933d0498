import type { VNode } from 'preact';
import { listDifferences } from '../../content/json-values';
import { formatPath } from '../../content/problem';
import { type EditingState, listEdited } from '../editing/editing-store';
import { describeThing } from '../editing/things';
import { nameOfField } from '../forms/labels';
import { useBackstage, useEditing } from '../shell/context';
import { Link, routeToField } from '../shell/link';
import { Button } from '../widgets/button';

const MAX_FIELDS_NAMED = 4;

function describeChange({ values, originals }: EditingState, path: string): string {
  if (!values.has(path)) return 'Deleted';
  if (!originals.has(path)) return 'New';
  const fields = listDifferences(originals.get(path)?.value, values.get(path)).map(formatPath).map(nameOfField);
  return `${fields.slice(0, MAX_FIELDS_NAMED).join(', ')}${fields.length > MAX_FIELDS_NAMED ? ' and more' : ''}`;
}

export function ChangeList(): VNode {
  const { editing } = useBackstage();
  const state = useEditing((whole) => whole);
  const paths = listEdited(state);
  const nameOf = (path: string): string =>
    describeThing(path, state.values.get(path) ?? state.originals.get(path)?.value).name;
  if (paths.length === 0) return <p class="bs-faint">Nothing is changed.</p>;
  return (
    <ul class="bs-options" aria-label="Changed files">
      {paths.map((path) => (
        <li key={path} class="bs-change">
          <div class="bs-row">
            {state.values.has(path) ? <Link to={routeToField(path)}>{nameOf(path)}</Link> : <s>{nameOf(path)}</s>}
            <small>{path}</small>
            <small class="bs-grow">{describeChange(state, path)}</small>
            <Button
              look="bare"
              glyph="undo"
              label={`Revert ${path}`}
              onPress={() => editing.revert(`Revert ${path}`, [path])}
            />
          </div>
          {state.conflicts.has(path) && (
            <div class="bs-note bs-warning bs-row bs-wrapping">
              <span class="bs-grow">It was {state.conflicts.get(path) ? 'changed' : 'deleted'} on disk meanwhile.</span>
              <Button label="Put my changes on top" onPress={() => editing.mergeWithDisk(path)} />
              <Button label="Drop mine" onPress={() => editing.revert(`Take ${path} from disk`, [path])} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
