// Makes saved entities playable after the content that they are made of has changed.
import type { Content } from '../../content/catalog';
import { hashData } from '../../core/hash';
import { COMPONENT_SPECS, type ComponentName } from '../../sim/components';
import type { ComponentSpec } from '../../sim/ecs/component';
import { COMPONENT_NAMES } from '../../sim/ecs/entities';
import type { EntitySnapshot } from '../../sim/ecs/entity-snapshot';

/** These last moments, and point into the middle of their definitions. */
const FLEETING: readonly ComponentName[] = ['Projectile', 'Mark'];

const INDEXED_FIELDS = COMPONENT_NAMES.flatMap((name) =>
  Object.entries(COMPONENT_SPECS[name] as ComponentSpec).flatMap(([field, { catalog, initial }]) =>
    catalog ? [{ name, field, catalog, initial }] : [],
  ),
);

const fingerprints = new WeakMap<Content, string>();

/** Of everything that an entity can be made of. */
export function fingerprintCast(content: Content): string {
  if (!fingerprints.has(content)) {
    const catalogs = [...new Set(INDEXED_FIELDS.map(({ catalog }) => catalog))].sort();
    fingerprints.set(content, hashData(catalogs.map((catalog) => content[catalog].list)));
  }
  return fingerprints.get(content)!;
}

/** `strays` are the entities that had to go. */
export function fitEntities(
  content: Content,
  saved: EntitySnapshot,
  isRecast: boolean,
): { entities: EntitySnapshot; strays: Set<number> } {
  if (!isRecast) return { entities: saved, strays: new Set() };
  const snapshot = structuredClone(saved);
  const strays = new Set([
    ...FLEETING.flatMap((name) => snapshot.components[name]?.entities ?? []),
    ...unnameGoneContent(content, snapshot),
    ...fitBrains(content, snapshot),
  ]);
  return { entities: withoutEntities(snapshot, strays), strays };
}

/** A field that may name nothing is emptied. Yields the entities that cannot do without what they name. */
function* unnameGoneContent(content: Content, { components }: EntitySnapshot): Generator<number> {
  for (const { name, field, catalog, initial } of INDEXED_FIELDS) {
    const { entities = [], fields = {} } = components[name] ?? {};
    const ids = fields[field] ?? [];
    for (const [index, id] of ids.entries()) {
      if (content[catalog].has(String(id))) continue;
      if (initial < 0) ids[index] = initial;
      else yield entities[Math.floor((index * entities.length) / ids.length)];
    }
  }
}

/** Every brain starts its cycle again. Yields the enemies that have gained or lost one. */
function* fitBrains(content: Content, { components: { Enemy, Brain } }: EntitySnapshot): Generator<number> {
  for (const field of ['state', 'attackPhase', 'attackIndex'] as const) delete Brain?.fields[field];
  const { phaseIndex, phasesBegun } = Brain?.fields ?? {};
  for (const [index, entity] of Enemy?.entities.entries() ?? []) {
    const id = String(Enemy?.fields.kind?.[index]);
    const brain = content.bestiary.has(id) ? content.bestiary.get(id).brain : undefined;
    const row = Brain?.entities.indexOf(entity) ?? -1;
    if (row >= 0 !== (brain !== undefined)) yield entity;
    else if (brain && Number(phaseIndex?.[row]) >= brain.phases.length) {
      phaseIndex?.fill(brain.phases.length - 1, row, row + 1);
      phasesBegun?.fill(brain.phases.length, row, row + 1);
    }
  }
}

function withoutEntities(snapshot: EntitySnapshot, strays: ReadonlySet<number>): EntitySnapshot {
  const components = Object.entries(snapshot.components).map(([name, { entities, fields }]) => {
    const columns = Object.entries(fields).map(([field, values = []]) => [
      field,
      values.filter((_, index) => !strays.has(entities[Math.floor((index * entities.length) / values.length)])),
    ]);
    return [name, { entities: entities.filter((entity) => !strays.has(entity)), fields: Object.fromEntries(columns) }];
  });
  return { ...snapshot, freeIds: [...snapshot.freeIds, ...strays], components: Object.fromEntries(components) };
}
