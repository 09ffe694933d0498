// Makes a snapshot playable with today's content. A sound one that was taken with the same content is not changed.
import type { Content } from '../../content/catalog';
import { type ComponentName, NO_ENTITY } from '../../sim/components';
import { firstActIndex } from '../../sim/run/running-order';
import type { Snapshot } from '../../sim/snapshot';
import { createHeldWeapon, createInteractionState, NEVER, type SimState } from '../../sim/state';
import { NO_LAUNCHER } from '../../sim/tricks/trick-state';
import { SaveError } from '../save-error';
import { filterReferences, type Reference } from './content-ids';
import { type Dependencies, isInGame } from './dependencies';
import { describeThing } from './describe-missing';
import { fitEntities } from './fit-entities';
import { arenaSchema, stateSchema } from './snapshot-schema';

/** Throws a SaveError if the run has lost what it cannot do without. */
export function fitToContent(content: Content, saved: Snapshot, known: Dependencies, isRecast: boolean): Snapshot {
  const isThere = (reference: Reference): boolean => isInGame(content, reference);
  const state = filterReferences<SimState>(stateSchema, saved.state, isThere);
  if (!state) throw cannotDoWithout({ kind: 'performers', id: saved.state.setup.performer }, known);
  const arena = filterReferences(arenaSchema, saved.arena, isThere)!;
  const fitted = { state, arena, entities: fitEntities(content, saved.entities, isRecast) };
  fitRunningOrder(content, state, known);
  fitLaunchers(content, state, saved.arena);
  fillGaps(content, state);
  forgetLostEntities(fitted);
  return fitted;
}

function cannotDoWithout(reference: Reference, { things }: Dependencies): SaveError {
  const thing = things.find(({ kind, id }) => kind === reference.kind && id === reference.id);
  const source = thing?.pack ? ` from the pack "${thing.pack}"` : '';
  const needed = describeThing({ ...thing, ...reference });
  return new SaveError('unplayable', `This run needs ${needed}${source}. It is not in the game now.`);
}

/** Where the entry at a place of the saved list is today. One that has gone is replaced by whatever has its place. */
function placeToday(place: number, saved: readonly string[], today: readonly string[]): number {
  return today[place] !== saved[place] && today.includes(saved[place]) ? today.indexOf(saved[place]) : place;
}

function fitRunningOrder(content: Content, { act, setup }: SimState, known: Dependencies): void {
  const { acts, tiers } = content.config.run;
  setup.tier = Math.min(placeToday(setup.tier - 1, known.tiers, tiers) + 1, tiers.length);
  act.index = setup.mode === 'sold-out' ? firstActIndex(content, setup.mode) : placeToday(act.index, known.acts, acts);
  if (act.index >= acts.length)
    throw cannotDoWithout({ kind: 'acts', id: known.acts[act.index] ?? `${act.index + 1}` }, known);
}

/** The ride goes by places in the arena's list of launchers, which close up when one has gone. */
function fitLaunchers({ launchers }: Content, { tricks: { ride } }: SimState, saved: Snapshot['arena']): void {
  const ids = saved.launcherSpots.map(({ launcher }) => launcher);
  const kept = [...ride.launchers.keys()].filter((index) => launchers.has(ids[index]));
  const indexToday = (index: number, type: string): number =>
    kept.includes(index) && launchers.get(ids[index]).launch.type === type ? kept.indexOf(index) : NO_LAUNCHER;
  ride.cannon = indexToday(ride.cannon, 'cannon');
  ride.trampoline = indexToday(ride.trampoline, 'trampoline');
  ride.launchers = kept.map((index) => ride.launchers[index]);
}

/** There is always a weapon, and every screen that waits has something on it. */
function fillGaps(content: Content, state: SimState): void {
  const { build, progress, setup } = state;
  if (build.weapons.length === 0) build.weapons.push(createHeldWeapon(content.performers.get(setup.performer).weapon));
  const holds = (weapon: string): boolean => build.weapons.some(({ id }) => id === weapon);
  const hasFreeSlot = build.weapons.length < content.config.progression.weaponSlots;
  progress.offer = progress.offer.filter((card) =>
    card.type === 'upgrade'
      ? holds(content.upgrades.get(card.id).weapon)
      : card.type !== 'weapon' || (hasFreeSlot && !holds(card.id)),
  );
  if (state.phase === 'level-up' && progress.offer.length === 0) progress.offer.push({ type: 'tickets' });
  if (state.phase === 'reward' && !progress.revealedItem) state.phase = 'playing';
}

function forgetLostEntities({ state, entities }: Snapshot): void {
  const { act, player, interaction } = state;
  const { places } = act;
  const is = (name: ComponentName, entity: number): boolean =>
    entities.components[name]?.entities.includes(entity) ?? false;
  // Today's Headliner and door come on in their place.
  if (act.headlinerEntity !== NO_ENTITY && !is('Enemy', act.headlinerEntity))
    Object.assign(act, { headlinerEntity: NO_ENTITY, headlinerArrivedTick: NEVER });
  if (!is('Interactable', act.doorEntity)) act.doorEntity = NO_ENTITY;
  places.stalls = places.stalls.filter(({ entity }) => is('Interactable', entity));
  places.trials = places.trials.filter(({ entity }) => is('Interactable', entity));
  if (!places.stalls.some(({ entity }) => entity === places.openStall)) {
    places.openStall = NO_ENTITY;
    if (state.phase === 'shop') state.phase = 'playing';
  }
  if (!is('Brain', player.markedEntity)) player.markedEntity = NO_ENTITY;
  if ((interaction.isHolding || interaction.target !== NO_ENTITY) && !is('Interactable', interaction.target))
    state.interaction = createInteractionState();
}
