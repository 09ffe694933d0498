// From the choice in the "New" dialog to the files that it makes.
import type { Unchecked } from '../../content/fields';
import { isRecord, valueAt, withValueAt } from '../../content/json-values';
import type { Kind } from '../../content/kinds';
import { pathOf } from '../../content/paths';
import type { FieldPath } from '../../content/problem';
import { create, idFromName, type EditResult } from '../editing/operations';
import { describeThing, findOwner, listThings, type Thing, type FileValues } from '../editing/things';
import { withOwnShellAndLayout } from './new-venue';
import { completeTemplate, freeTalentFor, type Template, TEMPLATES } from './templates';

export interface CreateRequest {
  kind: Kind;
  /** Fields that are already decided, such as the weapon of an upgrade. */
  given?: Unchecked;
  copyOf?: Thing;
  /** A field of another file that is to name the new thing. */
  usedAt?: { path: string; field: FieldPath };
}

/** A bot's build plan names the original's Talents, and a challenge only borrows what it names. */
const NEVER_COPIED_ALONG: readonly string[] = ['builds', 'challenges'] satisfies Kind[];

/** What a new thing can start from. The first of them is the default. */
export function listStarts(values: FileValues, kind: Kind): { templates: readonly Template[]; things: Thing[] } {
  const things = listThings(values).filter((thing) => thing.kind === kind && isRecord(values.get(thing.path)));
  return { templates: TEMPLATES[kind] ?? [], things };
}

/** `start` is the name of a template, or the path of a thing to copy. */
export function makeThing(values: FileValues, request: CreateRequest, name: string, start: string): EditResult {
  const plain = makeFromStart(values, request, name, start);
  const made = request.kind === 'venues' ? withOwnShellAndLayout(values, plain, !values.has(start)) : plain;
  if (!request.usedAt) return made;
  const { path, field } = request.usedAt;
  const user = withValueAt(values.get(path), field, valueAt(made.changes.get(made.path), ['id']));
  return { path: made.path, changes: new Map([...made.changes, [path, user]]) };
}

function makeFromStart(values: FileValues, { kind, given }: CreateRequest, name: string, start: string): EditResult {
  const { templates, things } = listStarts(values, kind);
  const source = things.find(({ path }) => path === start);
  if (!source) {
    const template = templates.find((each) => each.name === start);
    return create(values, kind, name, completeTemplate(values, kind, template, given));
  }
  const fields: Unchecked = { ...(values.get(start) as Unchecked), ...given };
  const partner = kind === 'showstoppers' && { talent: freeTalentFor(values, fields.weapon, fields.talent) };
  const { path, changes } = create(values, kind, name, { ...fields, ...partner, ...given });
  return { path, changes: withOwnedCopied(values, changes, source, describeThing(path, changes.get(path))) };
}

/** A weapon's upgrades and Showstoppers, or a Performer's Talents, are copied with it. */
function withOwnedCopied(values: FileValues, made: FileValues, source: Thing, copy: Thing): FileValues {
  const changes = new Map(made);
  const owned = listThings(values).filter(
    (thing) => !NEVER_COPIED_ALONG.includes(thing.kind) && findOwner(values, thing) === source,
  );
  for (const child of owned) {
    const id = idFromName(new Map([...values, ...changes]), child.kind, child.name);
    const owner = child.references.find(({ isOwner }) => isOwner)!;
    changes.set(
      pathOf(child.kind, id),
      withValueAt({ ...(values.get(child.path) as Unchecked), id }, owner.path, copy.id),
    );
  }
  return changes;
}
