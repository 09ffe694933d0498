// Follows references from some things to the models and sounds that they can show and play.
import type { Content } from './catalog';
import type { Kind } from './kinds';

/** In a path, it stands for every entry of a list or a record. */
export const EVERY = '*';

export interface ReferencePath {
  kind: Kind;
  path: readonly string[];
}

export type ReferencePaths = Record<Kind | 'config', readonly ReferencePath[]>;

export interface NamedThing {
  kind: Kind;
  id: string;
}

/** By id. */
export interface Needs {
  models: ReadonlySet<string>;
  sounds: ReadonlySet<string>;
}

function valuesAt(value: unknown, [key, ...rest]: readonly string[]): unknown[] {
  if (key === undefined) return [value];
  if (typeof value !== 'object' || value === null) return [];
  const inner = key === EVERY ? Object.values(value) : [(value as Record<string, unknown>)[key]];
  return inner.flatMap((entry) => valuesAt(entry, rest));
}

export class ReferenceGraph {
  private readonly referencesByValue = new WeakMap<object, NamedThing[]>();

  constructor(
    private readonly content: Content,
    private readonly paths: ReferencePaths,
  ) {}

  /** What a value of that folder's shape names. */
  listReferences(folder: keyof ReferencePaths, value: object): NamedThing[] {
    let references = this.referencesByValue.get(value);
    references ??= this.paths[folder].flatMap(({ kind, path }) =>
      valuesAt(value, path).flatMap((id) => (typeof id === 'string' && this.content[kind].has(id) ? { kind, id } : [])),
    );
    this.referencesByValue.set(value, references);
    return references;
  }

  /** State names content by id alone, so this gives every kind's thing of each id. */
  findByIds(ids: readonly string[]): NamedThing[] {
    const kinds = Object.keys(this.paths).filter((folder) => folder !== 'config') as Kind[];
    return kinds.flatMap((kind) => ids.filter((id) => this.content[kind].has(id)).map((id) => ({ kind, id })));
  }

  /** Of the roots and all that they lead to. A reference to one of `closedKinds` is not followed. */
  findNeeds(roots: readonly NamedThing[], closedKinds: readonly Kind[]): Needs {
    const needs = { models: new Set<string>(), sounds: new Set<string>() };
    const seen = new Set<object>();
    const visit = ({ kind, id }: NamedThing): void => {
      const thing = this.content[kind].get(id);
      if (seen.has(thing)) return;
      seen.add(thing);
      if (kind === 'models' || kind === 'sounds') needs[kind].add(id);
      for (const next of this.listReferences(kind, thing)) if (!closedKinds.includes(next.kind)) visit(next);
    };
    roots.forEach(visit);
    return needs;
  }
}
