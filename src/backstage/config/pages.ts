// The files that the Config Hub holds.
import { valueAt } from '../../content/json-values';
import type { ConfigName } from '../../content/kinds';
import { CONFIG_FOLDER, folderOf, pathOf, schemaOf } from '../../content/paths';
import { listThings, RUN_FILE, type Thing, type Values } from '../editing/things';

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
export function listPages(values: Values): [heading: string, pages: Thing[]][] {
  const things = listThings(values).filter(({ path }) => schemaOf(path));
  const tuning = things.filter(({ kind, path }) => kind === CONFIG_FOLDER && path !== SOLD_OUT);
  const inOrder = (kind: string): Thing[] => {
    const listed = valueAt(values.get(RUN_FILE), [kind]);
    const order: unknown[] = Array.isArray(listed) ? listed : [];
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
