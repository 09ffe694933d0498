// The game shows only content that is in use, so previews add a temporary use of the thing.
import type { Unchecked } from '../../../content/fields';
import { valueAt, withValueAt } from '../../../content/json-values';
import type { Kind } from '../../../content/kinds';
import { pathOf } from '../../../content/paths';
import {
  type FileValues,
  findOwner,
  findThing,
  listThings,
  listUses,
  RUN_FILE,
  type Thing,
} from '../../editing/things';

/** The id of a Performer that only previews have. */
export const PLACEHOLDER_ID = 'backstage-stand-in';

type PlaceholderEdit = (values: FileValues, thing: Thing) => [path: string, value: unknown] | undefined;

const FLOURISH_EVERY_SECONDS = 1.5;

function firstOf(values: FileValues, kind: Kind): Thing | undefined {
  if (kind === 'acts') return findThing(values, kind, valueAt(values.get(RUN_FILE), ['acts', 0]));
  return listThings(values).find((other) => other.kind === kind && other.availability === 'available');
}

function appended(values: FileValues, path: string, key: string, entry: unknown): [string, unknown] {
  const file = values.get(path);
  return [path, withValueAt(file, [key], [valueAt(file, [key]) ?? [], entry].flat())];
}

const onPlaceholder =
  (dress: (thing: Thing) => Unchecked): PlaceholderEdit =>
  (values, thing) => {
    const original = values.get(firstOf(values, 'performers')?.path ?? '') as Unchecked | undefined;
    return [pathOf('performers', PLACEHOLDER_ID), { ...original, id: PLACEHOLDER_ID, billing: 999, ...dress(thing) }];
  };

const assignIfUnused =
  (kind: Kind, key: string): PlaceholderEdit =>
  (values, thing) => {
    const user = listUses(values, thing).length === 0 && firstOf(values, kind);
    return user ? [user.path, withValueAt(values.get(user.path), [key], thing.id)] : undefined;
  };

const isNamedIn = (values: FileValues, path: string, thing: Thing): boolean =>
  listUses(values, thing).some(({ user }) => user.path === path);

const addToRun: PlaceholderEdit = (values, thing) =>
  isNamedIn(values, RUN_FILE, thing) ? undefined : appended(values, RUN_FILE, thing.kind, thing.id);

const PLACEHOLDER_EDITS: Partial<Record<string, PlaceholderEdit>> = {
  models: onPlaceholder(({ id }) => ({ model: id })),
  flourishes: onPlaceholder(({ id, name }) => {
    const rule = { on: 'time', cooldownSeconds: FLOURISH_EVERY_SECONDS, do: [{ type: 'reload' }], flourish: id };
    return { passive: { name: 'Preview', blurb: name, triggers: [rule] } };
  }),
  costumes(values, thing) {
    const wearer = values.get(findOwner(values, thing)?.path ?? '');
    const model = findThing(values, 'models', valueAt(wearer, ['model']));
    if (!model) return undefined;
    const [usual, own] = [model, thing].map(({ path }) => valueAt(values.get(path), ['paints']) as Unchecked);
    return [model.path, withValueAt(values.get(model.path), ['paints'], { ...usual, ...own })];
  },
  acts: addToRun,
  tiers: addToRun,
  layouts: assignIfUnused('acts', 'layout'),
  moods: assignIfUnused('acts', 'mood'),
  shells: assignIfUnused('venues', 'shell'),
  'weapon-looks': assignIfUnused('weapons', 'look'),
  launchers(values, thing) {
    const act = firstOf(values, 'acts');
    if (!act || isNamedIn(values, act.path, thing)) return undefined;
    return appended(values, act.path, 'launchers', { launcher: thing.id, count: 3 });
  },
} satisfies Partial<Record<Kind, PlaceholderEdit>>;

/** Returns `values` itself if the thing needs no placeholder. */
export function withPlaceholder(values: FileValues, thing: Thing): FileValues {
  const placed = PLACEHOLDER_EDITS[thing.kind]?.(values, thing);
  return placed ? new Map([...values, placed]) : values;
}
