// Makes saved entities playable with today's content, which may not be what they were made of.
import type { Content } from '../../content/catalog';
import type { ComponentSpec } from '../../sim/ecs/component';
import { COMPONENT_SPECS, type ComponentName, MarkSource, NO_AFFIX } from '../../sim/ecs/components';
import { COMPONENT_NAMES } from '../../sim/ecs/entities';
import type { EntitySnapshot } from '../../sim/ecs/entity-snapshot';
import type { Reference } from './content-ids';

/** Short-lived, and they hold indexes into their definitions, which an edit may have moved. */
const SHORT_LIVED: readonly ComponentName[] = ['Projectile', 'Mark'];

const ID_FIELDS = COMPONENT_NAMES.flatMap((name) =>
  Object.entries(COMPONENT_SPECS[name] as ComponentSpec).flatMap(([field, { catalog, initial }]) =>
    catalog ? [{ name, field, catalog, initial }] : [],
  ),
);

/** Everything that an entity can be made of. */
export const ENTITY_CATALOGS = [...new Set(ID_FIELDS.map(({ catalog }) => catalog))].sort();

export function listEntityReferences({ components }: EntitySnapshot): Reference[] {
  return ID_FIELDS.flatMap(({ name, field, catalog }) =>
    [...new Set(components[name]?.fields[field])].flatMap((id) =>
      typeof id === 'string' ? { kind: catalog, id } : [],
    ),
  );
}

/** `isCastChanged`: something that entities are made of has been edited, added or removed since the save. */
export function fitEntities(content: Content, saved: EntitySnapshot, isCastChanged: boolean): EntitySnapshot {
  const snapshot = structuredClone(saved);
  const strays = new Set([
    ...(isCastChanged ? SHORT_LIVED.flatMap((name) => snapshot.components[name]?.entities ?? []) : []),
    ...clearMissingIds(content, snapshot),
    ...fitBrains(content, snapshot, isCastChanged),
    ...findMarksWithoutBlow(content, snapshot),
  ]);
  endBurnsWithoutWeapon(snapshot);
  return strays.size === 0 ? snapshot : withoutEntities(snapshot, strays);
}

/** A field that may name nothing is emptied. Yields the entities that cannot do without what they name. */
function* clearMissingIds(content: Content, { components }: EntitySnapshot): Generator<number> {
  for (const { name, field, catalog, initial } of ID_FIELDS) {
    const { entities = [], fields = {} } = components[name] ?? {};
    const ids = fields[field] ?? [];
    for (const [index, id] of ids.entries()) {
      if (typeof id === 'string' && content[catalog].has(id)) continue;
      if (initial < 0) ids[index] = initial;
      else yield entities[index];
    }
  }
}

function endBurnsWithoutWeapon({ components: { Enemy } }: EntitySnapshot): void {
  const { burnBilled, burnUntilTick = [] } = Enemy?.fields ?? {};
  for (const row of burnUntilTick.keys()) if (typeof burnBilled?.[row] !== 'string') burnUntilTick[row] = 0;
}

function brainOf({ bestiary }: Content, id: unknown): Content['bestiary']['list'][number]['brain'] {
  return bestiary.has(String(id)) ? bestiary.get(String(id)).brain : undefined;
}

/** Restarts every brain's cycle if any points at a missing attack. Yields the enemies that have gained or lost a brain. */
function* fitBrains(content: Content, { components }: EntitySnapshot, isCastChanged: boolean): Generator<number> {
  const { Enemy, Brain } = components;
  const { phaseIndex, phasesBegun, attackIndex } = Brain?.fields ?? {};
  const rows = new Map(Brain?.entities.map((entity, row) => [entity, row]));
  let mustRestart = isCastChanged;
  for (const [index, entity] of Enemy?.entities.entries() ?? []) {
    const phases = brainOf(content, Enemy?.fields.kind?.[index])?.phases;
    const row = rows.get(entity);
    if (row === undefined || !phases) {
      if (row !== undefined || phases) yield entity;
      continue;
    }
    const phase = phases.at(Number(phaseIndex?.[row] ?? 0));
    if (!phase?.attacks[Number(attackIndex?.[row] ?? 0)]) mustRestart = true;
    if (phase) continue;
    phaseIndex?.fill(phases.length - 1, row, row + 1);
    phasesBegun?.fill(phases.length, row, row + 1);
  }
  if (mustRestart) for (const field of ['state', 'attackPhase', 'attackIndex']) delete Brain?.fields[field];
}

function findMarksWithoutBlow(content: Content, { components: { Mark } }: EntitySnapshot): number[] {
  const { entities = [], fields = {} } = Mark ?? {};
  return entities.filter((_, row) => {
    const read = (field: keyof typeof COMPONENT_SPECS.Mark): number | string =>
      fields[field]?.[row] ?? COMPONENT_SPECS.Mark[field].initial;
    const brain = brainOf(content, read('attacker'));
    if (read('source') === MarkSource.attack)
      return !brain?.phases[Number(read('phaseIndex'))]?.attacks[Number(read('attackIndex'))];
    const traits = read('affix') === NO_AFFIX ? brain : content.affixes.get(String(read('affix')));
    return !traits?.[read('source') === MarkSource.habit ? 'habit' : 'farewell'];
  });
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
