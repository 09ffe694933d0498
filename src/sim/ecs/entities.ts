import {
  addComponent,
  addEntity,
  commitRemovals,
  createEntityIndex,
  createWorld,
  hasComponent,
  query,
  removeEntity,
} from 'bitecs';
import { type ComponentSpec, createComponent, ENTITY_CAPACITY } from './component';
import { COMPONENT_SPECS, type ComponentName, type Components } from './components';

/** The most of each that can exist at once. A factory that is asked for more returns NO_ENTITY. */
export const POOL_CAPS = { Enemy: 20_500, Brain: 200, Projectile: 3000, Mark: 200, Pickup: 2000, Interactable: 400 };

/** Arrivals stop here, which leaves room in the pool for a Headliner and whoever falls off it. */
export const MAX_SCHEDULED_ENEMIES = 20_000;

export const COMPONENT_NAMES = Object.keys(COMPONENT_SPECS) as ComponentName[];

/** For each component, the entities that have it. Live lists, whose order is part of the state. */
export type Members = { readonly [Name in ComponentName]: readonly number[] };

/** The fields that are stored in the memory of the crowd's kernel. */
export interface ColumnPlaces {
  readonly buffer: ArrayBuffer;
  readonly addresses: { readonly [Name in ComponentName]?: Readonly<Record<string, number>> };
}

/** The bitecs world, with its traps closed: removals wait for the end of the tick, and new entities start blank. */
export class Entities {
  readonly components: Components;
  readonly members: Members;
  readonly index = createEntityIndex();
  readonly ecs = createWorld(this.index);
  private readonly isDoomed = new Uint8Array(ENTITY_CAPACITY);
  private readonly doomed = new Int32Array(ENTITY_CAPACITY);
  /** The kernel goes through all ids, and cannot ask bitecs. */
  private readonly isEnemy: Uint8Array;
  private doomedCount = 0;
  private readonly blanks: Record<string, { values: Int32Array; initial: number; width: number }[]>;

  constructor({ buffer, addresses }: ColumnPlaces) {
    this.isEnemy = new Uint8Array(buffer, addresses.Enemy!.isMember, ENTITY_CAPACITY);
    const byName = <T>(make: (name: ComponentName) => T): Record<ComponentName, T> =>
      Object.fromEntries(COMPONENT_NAMES.map((name) => [name, make(name)])) as Record<ComponentName, T>;
    this.components = byName((name) =>
      createComponent<ComponentSpec>(COMPONENT_SPECS[name], buffer, addresses[name]),
    ) as unknown as Components;
    this.members = byName((name) => query(this.ecs, [this.components[name]]) as readonly number[]);
    this.blanks = byName((name) =>
      Object.entries(COMPONENT_SPECS[name]).map(([field, { initial, width }]) => ({
        values: (this.components[name] as unknown as Record<string, Int32Array>)[field],
        initial,
        width,
      })),
    );
  }

  add(names: readonly ComponentName[]): number {
    const entity = addEntity(this.ecs);
    for (const name of names) {
      addComponent(this.ecs, entity, this.components[name]);
      this.blank(entity, name);
    }
    return entity;
  }

  /** Follows every `addComponent`. */
  blank(entity: number, name: ComponentName): void {
    if (name === 'Enemy') this.isEnemy[entity] = 1;
    for (const { values, initial, width } of this.blanks[name]) {
      for (let i = entity * width; i < (entity + 1) * width; i++) values[i] = initial;
    }
  }

  removeLater(entity: number): void {
    if (this.isDoomed[entity] === 1) return;
    this.isDoomed[entity] = 1;
    this.doomed[this.doomedCount++] = entity;
  }

  isLeaving(entity: number): boolean {
    return this.isDoomed[entity] === 1;
  }

  /** How many with this component are only waiting for the end of the tick. */
  doomedAmong(component: Components[ComponentName]): number {
    let count = 0;
    for (let i = 0; i < this.doomedCount; i++) if (hasComponent(this.ecs, this.doomed[i], component)) count++;
    return count;
  }

  flushRemovals(): void {
    for (let i = 0; i < this.doomedCount; i++) {
      const entity = this.doomed[i];
      this.isDoomed[entity] = 0;
      this.components.Body.serial[entity] = 0;
      this.isEnemy[entity] = 0;
      removeEntity(this.ecs, entity);
    }
    this.doomedCount = 0;
    commitRemovals(this.ecs);
  }
}
