import type { Defined } from './fields';
import type { ConfigName, CONFIGS, Kind, KINDS } from './kinds';
import type { Enemy } from './schemas/enemy';
import type { Arm } from './schemas/weapon';

/** All the things of one kind, in order of id. Components hold a thing's index in `list`. */
export class Catalog<Thing extends { readonly id: string }> {
  readonly list: readonly Thing[];
  private readonly indexById: ReadonlyMap<string, number>;

  constructor(things: readonly Thing[]) {
    this.list = Object.freeze(things.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
    this.indexById = new Map(this.list.map((thing, index) => [thing.id, index]));
    Object.freeze(this);
  }

  has(id: string): boolean {
    return this.indexById.has(id);
  }

  indexOf(id: string): number {
    const index = this.indexById.get(id);
    if (index === undefined) throw new Error(`There is no content with the id "${id}".`);
    return index;
  }

  get(id: string): Thing {
    return this.list[this.indexOf(id)];
  }
}

/** A pack that is laid over the content. Its id is its name. */
export interface AppliedPack {
  readonly id: string;
  /** What it brings, by kind and id, as in `items/horseshoe`. */
  readonly added: readonly string[];
  /** The paths of the game's own files among those. */
  readonly replaced: readonly string[];
  /** It changes, replaces or removes something, and does not only add. */
  readonly hasEdits: boolean;
}

export type Content = { readonly [K in Kind]: Catalog<Defined<(typeof KINDS)[K]>> } & {
  /** Enemies, elites and Headliners together: everything that can be fought. */
  readonly bestiary: Catalog<Enemy>;
  /** Weapons, Showstoppers and strikes together: everything that can be fired. */
  readonly arms: Catalog<Arm>;
  readonly packs: Catalog<AppliedPack>;
  readonly config: { readonly [C in ConfigName]: Defined<(typeof CONFIGS)[C]> };
};
