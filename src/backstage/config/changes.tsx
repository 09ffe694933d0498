import type { VNode } from 'preact';
import { formatPath } from '../../content/problem';
import { countOf } from '../../text/format';
import { nameOfField } from '../forms/labels';
import { useBackstage } from '../shell/context';
import { Link } from '../shell/link';
import { Button } from '../widgets/button';
import type { Change } from './pages';

function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === undefined) return 'left out';
  return typeof value === 'object' ? 'a group' : JSON.stringify(value);
}

export function Changes({ changes }: { changes: readonly Change[] }): VNode {
  const { editing } = useBackstage();
  const paths = [...new Set(changes.map(({ page }) => page.path))];
  return (
    <section class="bs-pane" aria-label="Changes">
      <header class="bs-row">
        <h2 class="bs-grow">
          {changes.length === 0
            ? 'All the tuning is at its defaults'
            : `${countOf(changes.length, 'change')} from the defaults`}
        </h2>
        <Button
          glyph="undo"
          label="Revert all"
          isDisabled={changes.length === 0}
          onPress={() => editing.revert('Revert all the tuning', paths)}
        />
      </header>
      {changes.length > 0 && (
        <table class="bs-table bs-differences">
          <thead>
            <tr>
              <th>Setting</th>
              <th>Default</th>
              <th>Now</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {changes.map(({ page, field, before, after }) => {
              const name = `${page.name} › ${nameOfField(formatPath(field))}`;
              const revert = (): void => {
                editing.closeStep();
                editing.setField(page.path, field, before);
                editing.closeStep();
              };
              return (
                <tr key={name}>
                  <th scope="row">
                    <Link to={{ backstage: 'config', file: page.path, field: formatPath(field) }}>{name}</Link>
                  </th>
                  <td>{describe(before)}</td>
                  <td>{describe(after)}</td>
                  <td>
                    <Button look="bare" glyph="undo" label={`Revert ${name}`} onPress={revert} />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </section>
  );
}
