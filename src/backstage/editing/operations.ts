// Creating, renaming and deleting things. Each returns the edits of one undo step.
import { isRecord, valueAt, withValueAt } from '../../content/json-values';
import { CONFIG_FOLDER, pathOf, schemaOf } from '../../content/paths';
import { groupOf } from '../forms/shape';
import type { FileEdits } from './editing-store';
import { findThing, listThings, listUses, type Thing, type Use, type FileValues } from './things';

export interface EditResult {
  changes: FileEdits;
  /** The thing's path after the edit. */
  path: string;
}

/** Leaves room for a number, within the 48 characters of an id. */
const MAX_STEM_CHARACTERS = 42;

export function slugOf(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();
  return (
    plain
      .slice(0, MAX_STEM_CHARACTERS)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'new'
  );
}

/**
 * Things that players see take an id that no other such thing has, since saves and cheats name them by id alone.
 * A look or a model may share its id with whatever wears it.
 */
export function idFromName(values: FileValues, kind: string, name: string, own?: Thing): string {
  const stem = slugOf(name);
  const isRival = (other: Thing): boolean => other.kind === kind || (hasName(kind) && hasName(other.kind));
  const rivals = listThings(values).filter((other) => other.path !== own?.path && isRival(other));
  // A table that is keyed by id would already seem to hold "constructor".
  const isTaken = (id: string): boolean =>
    (id in Object.prototype && id !== own?.id) ||
    rivals.some((other) => other.id === id && (other.kind === kind || id !== own?.id)) ||
    (pathOf(kind, id) !== own?.path && values.has(pathOf(kind, id)));
  let id = stem;
  for (let copy = 2; isTaken(id); copy++) id = `${stem}-${copy}`;
  return id;
}

function hasName(kind: string): boolean {
  const schema = kind === CONFIG_FOLDER ? undefined : schemaOf(pathOf(kind, 'any'));
  return schema !== undefined && 'name' in (groupOf(schema, undefined)?.shape ?? {});
}

function named(kind: string, value: unknown, id: string, name: string): unknown {
  const identity = hasName(kind) ? { id, name: name.trim() } : { id };
  return { ...identity, ...(isRecord(value) ? value : {}), ...identity };
}

/** `start` is a template, or another thing to copy. */
export function create(values: FileValues, kind: string, name: string, start: unknown): EditResult {
  const id = idFromName(values, kind, name);
  const path = pathOf(kind, id);
  return { path, changes: new Map([[path, named(kind, start, id, name)]]) };
}

/** The id follows the name, and every reference follows the id. */
export function rename(values: FileValues, thing: Thing, name: string): EditResult {
  const id = idFromName(values, thing.kind, name, thing);
  const path = id === thing.id ? thing.path : pathOf(thing.kind, id);
  const changes = new Map<string, unknown>([[thing.path, undefined]]);
  changes.set(path, named(thing.kind, values.get(thing.path), id, name));
  for (const user of id === thing.id ? [] : listThings(values)) {
    const at = user.path === thing.path ? path : user.path;
    for (const reference of user.references.filter((each) => each.kind === thing.kind && each.id === thing.id)) {
      changes.set(at, withValueAt(changes.get(at) ?? values.get(at), reference.path, id));
    }
  }
  return { path, changes };
}

export interface Removal {
  /** The thing itself, then whatever is a part of it, such as a weapon's upgrades. */
  going: Thing[];
  /** Uses by things that would stay. While there are any, nothing may be deleted. */
  blockers: Use[];
}

/** By the kind that names them. Each is made with that thing, and goes with it unless something else uses it. */
const PART_KINDS: Partial<Record<string, readonly string[]>> = { venues: ['shells', 'layouts'], challenges: ['acts'] };

function listOwnParts(values: FileValues, { kind, path, references }: Thing): Thing[] {
  return references
    .flatMap((each) => (PART_KINDS[kind]?.includes(each.kind) && findThing(values, each.kind, each.id)) || [])
    .filter((part) => listUses(values, part).every(({ user }) => user.path === path));
}

export function planRemoval(values: FileValues, thing: Thing): Removal {
  const going = new Map([[thing.path, thing]]);
  const uses: Use[] = [];
  // A map visits what is added to it on the way.
  for (const gone of going.values()) {
    for (const use of listUses(values, gone)) {
      uses.push(use);
      // A whole show is too much to lose with one line of its bill.
      const isShow = valueAt(values.get(use.user.path), ['listedUnder']) === 'shows';
      if (use.reference.isOwner && !isShow) going.set(use.user.path, use.user);
    }
    for (const part of listOwnParts(values, gone)) going.set(part.path, part);
  }
  return { going: [...going.values()], blockers: uses.filter(({ user }) => !going.has(user.path)) };
}

/** Makes the thing, and all that it refers to, available. Returns `values` itself if they already are. */
export function withThingInGame(values: FileValues, thing: Thing): FileValues {
  const needed = new Set([thing]);
  const changed = new Map<string, unknown>();
  for (const { path, references } of needed) {
    const value = values.get(path);
    if ((valueAt(value, ['availability']) ?? 'available') !== 'available')
      changed.set(path, withValueAt(value, ['availability'], undefined));
    for (const other of listThings(values)) {
      if (references.some(({ kind, id }) => kind === other.kind && id === other.id)) needed.add(other);
    }
  }
  return changed.size === 0 ? values : new Map([...values, ...changed]);
}
