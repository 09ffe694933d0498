import { listDifferences, valueAt } from '../../content/json-values';
import type { FieldPath } from '../../content/problem';
import type { EditingState } from '../editing/editing-store';
import { describeThing, type Thing } from '../editing/things';
import { listPages } from './pages';

export interface Change {
  page: Thing;
  field: FieldPath;
  before: unknown;
  after: unknown;
}

/** Every way in which these pages differ from the files as they were. A new file has no defaults to differ from. */
export function listChanges({ values, originals }: EditingState): Change[] {
  return listPages(values)
    .flatMap(([, pages]) => pages)
    .flatMap(({ path }) => {
      const [was, is] = [originals.get(path)?.value, values.get(path)];
      const page = describeThing(path, is);
      if (!was) return [];
      return listDifferences(was, is).map((field) => ({
        page,
        field,
        before: valueAt(was, field),
        after: valueAt(is, field),
      }));
    });
}
