// Names, kinds and references of the files being edited. It tolerates invalid files.
import { AVAILABILITIES, type Availability } from '../../content/availability';
import type { Unchecked } from '../../content/fields';
import { isRecord, valueAt } from '../../content/json-values';
import { CONFIG_FOLDER, folderOf, pathOf, schemaOf, stemOf } from '../../content/paths';
import { listReferences, type Reference } from '../../content/references';
import { nameOfField } from '../forms/labels';
import { toLabel } from '../text';

/** The JSON of each file, by its path. `null` stands for a file whose text cannot be read. */
export type FileValues = ReadonlyMap<string, unknown>;

export interface Thing {
  path: string;
  kind: string;
  id: string;
  name: string;
  icon: string | undefined;
  availability: Availability;
  references: readonly Reference[];
}

export interface Use {
  user: Thing;
  reference: Reference;
}

/** The file that lists the run's Acts and tiers. */
export const RUN_FILE = pathOf(CONFIG_FOLDER, 'run');

const thingByValue = new WeakMap<object, Thing>();
const thingsByValues = new WeakMap<FileValues, Thing[]>();

export function describeThing(path: string, value: unknown): Thing {
  const known = isRecord(value) ? thingByValue.get(value) : undefined;
  if (known?.path === path) return known;
  const textAt = (key: string): string | undefined => {
    const text = valueAt(value, [key]);
    return typeof text === 'string' && text.trim() ? text : undefined;
  };
  const id = textAt('id') ?? stemOf(path);
  const schema = schemaOf(path);
  const thing: Thing = {
    path,
    kind: folderOf(path),
    id,
    name: textAt('name') ?? toLabel(id),
    icon: textAt('icon'),
    availability: AVAILABILITIES.find((each) => each === textAt('availability')) ?? 'available',
    references: schema ? listReferences(schema, value) : [],
  };
  if (isRecord(value)) thingByValue.set(value, thing);
  return thing;
}

/** Such as "Cannon › Delivery › Speed". */
export function nameOfFileField(path: string, value: unknown, place: string): string {
  return [describeThing(path, value).name, nameOfField(place)].filter(Boolean).join(' › ');
}

/** Every file, the tuning included, in order of name. */
export function listThings(values: FileValues): readonly Thing[] {
  const things =
    thingsByValues.get(values) ??
    [...values].map(([path, value]) => describeThing(path, value)).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  thingsByValues.set(values, things);
  return things;
}

export function findThing(values: FileValues, kind: string, id: unknown): Thing | undefined {
  return listThings(values).find((thing) => thing.kind === kind && thing.id === id);
}

/** Undefined if there is no such thing, or its file is not a JSON object. */
export function findFile(values: FileValues, kind: string, id: unknown): Unchecked | undefined {
  const thing = findThing(values, kind, id);
  const file = thing && values.get(thing.path);
  return isRecord(file) ? file : undefined;
}

/** Every place in another file that names this thing. */
export function listUses(values: FileValues, { path, kind, id }: Thing): Use[] {
  return listThings(values).flatMap((user) =>
    user.references
      .filter((reference) => reference.kind === kind && reference.id === id && user.path !== path)
      .map((reference) => ({ user, reference })),
  );
}

/** What the thing is a part of, such as an upgrade's weapon. */
export function findOwner(values: FileValues, { references }: Thing): Thing | undefined {
  const reference = references.find(({ isOwner }) => isOwner);
  return reference && findThing(values, reference.kind, reference.id);
}

export function listIconNames(things: readonly Thing[]): string[] {
  return [
    ...new Set(
      things.flatMap(({ references }) => references.filter(({ kind }) => kind === 'icons').map(({ id }) => id)),
    ),
  ];
}
