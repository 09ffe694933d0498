// From the choice in the "New" dialog to the files that it makes.
import type { Unchecked } from '../../content/fields';
import { isRecord, withValueAt } from '../../content/json-values';
import type { Kind } from '../../content/kinds';
import { pathOf } from '../../content/paths';
import { create, idFromName, type Outcome } from '../editing/operations';
import { describeThing, findOwner, listThings, type Thing, type Values } from '../editing/things';
import { completeTemplate, freeTalentFor, type Template, TEMPLATES } from './templates';

export interface Order {
  kind: Kind;
  /** Fields that are already decided, such as the weapon of an upgrade. */
  given?: Unchecked;
  copyOf?: Thing;
}

/** What a new thing can start from. The first of them is the default. */
export function listStarts(values: Values, kind: Kind): { templates: readonly Template[]; things: Thing[] } {
  const things = listThings(values).filter((thing) => thing.kind === kind && isRecord(values.get(thing.path)));
  return { templates: TEMPLATES[kind] ?? [], things };
}

/** `start` is the name of a template, or the path of a thing to copy. */
export function makeThing(values: Values, { kind, given }: Order, name: string, start: string): Outcome {
  const { templates, things } = listStarts(values, kind);
  const source = things.find(({ path }) => path === start);
  if (!source) {
    const template = templates.find((each) => each.name === start);
    return create(values, kind, name, completeTemplate(values, kind, template, given));
  }
  const fields: Unchecked = { ...(values.get(start) as Unchecked), ...given };
  const partner = kind === 'showstoppers' && { talent: freeTalentFor(values, fields.weapon, fields.talent) };
  const { path, changes } = create(values, kind, name, { ...fields, ...partner, ...given });
  return { path, changes: withPartsCopied(values, changes, source, describeThing(path, changes.get(path))) };
}

/** A weapon's upgrades and Showstoppers, or a Performer's Talents, are copied with it. */
function withPartsCopied(values: Values, made: Values, source: Thing, copy: Thing): Values {
  const changes = new Map(made);
  // A bot's build plan names the original's Talents, and no player meets it.
  const parts = listThings(values).filter((thing) => thing.kind !== 'builds' && findOwner(values, thing) === source);
  for (const part of parts) {
    const id = idFromName(new Map([...values, ...changes]), part.kind, part.name);
    const owner = part.references.find(({ isOwner }) => isOwner)!;
    changes.set(
      pathOf(part.kind, id),
      withValueAt({ ...(values.get(part.path) as Unchecked), id }, owner.path, copy.id),
    );
  }
  return changes;
}
