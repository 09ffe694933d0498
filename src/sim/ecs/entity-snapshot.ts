import { addComponent, addEntity, commitRemovals, removeEntity } from 'bitecs';
import type { Content } from '../../content/catalog';
import type { NumberList, PackedList } from '../../core/number-list';
import type { ComponentSpec, FieldSpec, IndexedCatalog } from './component';
import { COMPONENT_SPECS, type ComponentName } from './components';
import { COMPONENT_NAMES, type Entities } from './entities';

interface ComponentSnapshot {
  /** In the order that systems visit them. */
  entities: number[];
  /** One value for each entity, or `width` of them. Content is named by id. */
  fields: Record<string, NumberList | (number | string)[] | undefined>;
}

export interface EntitySnapshot {
  highestId: number;
  /** In the order that they will be handed out again. */
  freeIds: number[];
  components: Partial<Record<ComponentName, ComponentSnapshot>>;
}

function fieldsOf(entities: Entities, name: ComponentName): [string, ComponentSpec[string], PackedList][] {
  const arrays = entities.components[name] as unknown as Record<string, PackedList>;
  return Object.entries<ComponentSpec[string]>(COMPONENT_SPECS[name]).map(([field, spec]) => [
    field,
    spec,
    arrays[field],
  ]);
}

/** As much of the content as it takes to name what a field holds. */
export type CatalogIds = Record<IndexedCatalog, { readonly list: readonly { readonly id: string }[] }>;

/** The values in these rows of a column. */
export function snapshotField(
  column: PackedList,
  rows: readonly number[],
  { width, catalog }: FieldSpec,
  catalogs: CatalogIds,
): NumberList | (number | string)[] {
  const numbers = column.slice(0, rows.length * width);
  for (let row = 0; row < rows.length; row++)
    for (let i = 0; i < width; i++) numbers[row * width + i] = column[rows[row] * width + i];
  return catalog ? Array.from(numbers, (index) => (index < 0 ? index : catalogs[catalog].list[index].id)) : numbers;
}

export function snapshotEntities(entities: Entities, content: Content): EntitySnapshot {
  const { maxId, dense, aliveCount } = entities.index;
  const snapshot: EntitySnapshot = { highestId: maxId, freeIds: dense.slice(aliveCount), components: {} };
  for (const name of COMPONENT_NAMES) {
    const members = [...entities.members[name]];
    const fields: ComponentSnapshot['fields'] = {};
    for (const [field, spec, values] of fieldsOf(entities, name))
      fields[field] = snapshotField(values, members, spec, content);
    snapshot.components[name] = { entities: members, fields };
  }
  return snapshot;
}

/** Into empty `entities`. A field that the snapshot lacks keeps its initial value. */
export function restoreEntities(entities: Entities, snapshot: EntitySnapshot, content: Content): void {
  // bitecs hands out the id that was freed last, so freeing in reverse rebuilds its list.
  for (let id = 1; id <= snapshot.highestId; id++) addEntity(entities.ecs);
  for (const id of snapshot.freeIds.toReversed()) removeEntity(entities.ecs, id);
  commitRemovals(entities.ecs);
  for (const name of COMPONENT_NAMES) {
    const { entities: members = [], fields = {} } = snapshot.components[name] ?? {};
    for (const entity of members) {
      addComponent(entities.ecs, entity, entities.components[name]);
      entities.blank(entity, name);
    }
    for (const [field, { width, catalog }, values] of fieldsOf(entities, name)) {
      const saved = fields[field] ?? [];
      // The field may have been wider or narrower when it was saved.
      const savedWidth = saved.length / members.length;
      saved.forEach((value, i) => {
        if (i % savedWidth >= width) return;
        const place = members[Math.floor(i / savedWidth)] * width + (i % savedWidth);
        values[place] = catalog && value !== -1 ? content[catalog].indexOf(String(value)) : Number(value);
      });
    }
  }
}
