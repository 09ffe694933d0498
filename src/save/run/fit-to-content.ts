// Makes a snapshot playable with content that has changed since it was taken. With the same content it changes nothing.
import type { Content } from '../../content/catalog';
import { COMPONENT_SPECS, NO_ENTITY } from '../../sim/components';
import type { ComponentSpec } from '../../sim/ecs/component';
import { COMPONENT_NAMES } from '../../sim/ecs/entities';
import type { EntitySnapshot } from '../../sim/ecs/entity-snapshot';
import type { Snapshot } from '../../sim/snapshot';
import { createHeldWeapon, createInteractionState, createState, NEVER, type SimState } from '../../sim/state';
import { SaveError } from '../save-error';
import { withoutIds } from './named-content';

type Columns = NonNullable<EntitySnapshot['components']['Body']>;

export function fitToContent(content: Content, snapshot: Snapshot, goneIds: ReadonlySet<string>): Snapshot {
  const { setup, act } = snapshot.state;
  const unplayable = (lack: string): SaveError => new SaveError('unplayable', `This run needs ${lack}.`);
  if (!content.performers.has(setup.performer))
    throw unplayable(`the Performer "${setup.performer.slice(0, 48)}", who is not in the game now`);
  if (act.index >= content.config.run.acts.length)
    throw unplayable(`Act ${act.index + 1}, which is not in the game now`);

  const state = withoutIds(snapshot.state, goneIds, createState(setup));
  // A seed is any text, so it may happen to spell an id.
  Object.assign(state.setup, { seed: setup.seed, performer: setup.performer });
  state.setup.tier = Math.min(setup.tier, content.config.run.tiers.length);
  if (goneIds.size > 0) fillGaps(content, state);
  const strays = findStrays(content, snapshot.entities);
  forgetEntities(state, strays);
  const entities = withoutEntities(snapshot.entities, strays);
  restartLostAttacks(content, entities);
  return { state, arena: withoutIds(snapshot.arena, goneIds, {}), entities };
}

/** There is always a weapon, and every screen that waits has something on it. */
function fillGaps(content: Content, state: SimState): void {
  const { build, progress, setup } = state;
  if (build.weapons.length === 0) build.weapons.push(createHeldWeapon(content.performers.get(setup.performer).weapon));
  const holds = (weapon: string): boolean => build.weapons.some(({ id }) => id === weapon);
  progress.offer = progress.offer.filter((card) =>
    card.type === 'upgrade' ? holds(content.upgrades.get(card.id).weapon) : card.type !== 'weapon' || !holds(card.id),
  );
  if (state.phase === 'level-up' && progress.offer.length === 0) progress.offer.push({ type: 'tickets' });
  if (state.phase === 'reward' && !progress.revealedItem) state.phase = 'playing';
}

function hasAttack(content: Content, enemy: unknown, { fields }: Columns, row: number): boolean {
  const brain = content.bestiary.has(String(enemy)) ? content.bestiary.get(String(enemy)).brain : undefined;
  return (
    brain?.phases[Number(fields.phaseIndex?.[row] ?? 0)]?.attacks[Number(fields.attackIndex?.[row] ?? 0)] !== undefined
  );
}

/** Entities made of content that is gone, enemies that have gained or lost a brain, and marks of attacks that are gone. */
function findStrays(content: Content, { components }: EntitySnapshot): Set<number> {
  const strays = new Set<number>();
  for (const name of COMPONENT_NAMES) {
    const { entities = [], fields = {} } = components[name] ?? {};
    for (const [field, { catalog }] of Object.entries(COMPONENT_SPECS[name] as ComponentSpec)) {
      if (!catalog) continue;
      fields[field]?.forEach((id, row) => content[catalog].has(String(id)) || strays.add(entities[row]));
    }
  }
  const { Enemy, Brain, Mark } = components;
  const thinkers = new Set(Brain?.entities);
  Enemy?.fields.kind?.forEach((id, row) => {
    const entity = Enemy.entities[row];
    if (!strays.has(entity) && thinkers.has(entity) !== (content.bestiary.get(String(id)).brain !== undefined))
      strays.add(entity);
  });
  Mark?.entities.forEach((mark, row) => hasAttack(content, Mark.fields.attacker?.[row], Mark, row) || strays.add(mark));
  return strays;
}

function forgetEntities(state: SimState, strays: ReadonlySet<number>): void {
  const { act, player, interaction } = state;
  // Today's Headliner and door come on in their place.
  if (strays.has(act.headlinerEntity)) Object.assign(act, { headlinerEntity: NO_ENTITY, headlinerArrivedTick: NEVER });
  if (strays.has(act.doorEntity)) act.doorEntity = NO_ENTITY;
  if (strays.has(player?.markedEntity)) player.markedEntity = NO_ENTITY;
  if (strays.has(interaction?.target)) state.interaction = createInteractionState();
}

/** A copy, even with no strays. */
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

/** A brain whose phase or attack is gone starts its cycle again. */
function restartLostAttacks(content: Content, { components: { Enemy, Brain } }: EntitySnapshot): void {
  Brain?.entities.forEach((entity, row) => {
    if (hasAttack(content, Enemy?.fields.kind?.[Enemy.entities.indexOf(entity)], Brain, row)) return;
    for (const field of ['state', 'attackPhase', 'phaseIndex', 'attackIndex'] as const)
      Brain.fields[field]?.splice(row, 1, COMPONENT_SPECS.Brain[field].initial);
  });
}
