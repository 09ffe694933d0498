// The files that the Config Hub holds.
import { listDifferences, valueAt } from '../../content/json-values';
import type { ConfigName } from '../../content/kinds';
import { CONFIG_FOLDER, folderOf, pathOf, schemaOf } from '../../content/paths';
import type { FieldPath } from '../../content/problem';
import type { EditingState } from '../editing/editing-store';
import { asList } from '../editing/parsed';
import { describeThing, type FileValues, listThings, RUN_FILE, type Thing } from '../editing/things';

export const SOLD_OUT = pathOf(CONFIG_FOLDER, 'sold-out');
export const PROGRESSION = pathOf(CONFIG_FOLDER, 'progression');

/** Any other tuning file is listed under the rules. */
const PRESENTATION: readonly string[] = [
  'announcer',
  'camera',
  'cues',
  'feel',
  'flow',
  'mix',
  'rumble',
] satisfies ConfigName[];

export function hasSchedule(path: string): boolean {
  return path === SOLD_OUT || folderOf(path) === 'acts';
}

/** Acts and tiers are in the order of the run. */
export function listPages(values: FileValues): [heading: string, pages: Thing[]][] {
  const things = listThings(values).filter(({ path }) => schemaOf(path));
  const tuning = things.filter(({ kind, path }) => kind === CONFIG_FOLDER && path !== SOLD_OUT);
  const inOrder = (kind: string): Thing[] => {
    const order = asList(valueAt(values.get(RUN_FILE), [kind]));
    const placeOf = ({ id }: Thing): number => (order.includes(id) ? order.indexOf(id) : order.length);
    return things.filter((thing) => thing.kind === kind).sort((a, b) => placeOf(a) - placeOf(b));
  };
  return [
    ['Schedules', [...inOrder('acts'), ...things.filter(({ path }) => path === SOLD_OUT)]],
    ['Rules', tuning.filter(({ id }) => !PRESENTATION.includes(id))],
    ['Look and sound', tuning.filter(({ id }) => PRESENTATION.includes(id))],
    ['Tiers', inOrder('tiers')],
  ];
}

export interface Change {
  page: Thing;
  field: FieldPath;
  before: unknown;
  after: unknown;
}

/** Every field that differs from its original. New files are skipped. */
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
