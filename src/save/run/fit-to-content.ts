// Makes a snapshot playable with today's content. A sound one that was taken with the same content is not changed.
import type { Content } from '../../content/catalog';
import { type ComponentName, NO_ENTITY } from '../../sim/ecs/components';
import { usualBill } from '../../sim/rules/bill';
import { listHouseRules } from '../../sim/rules/house';
import { actsOf, firstActIndex, runningOrderOf } from '../../sim/rules/running-order';
import type { Snapshot } from '../../sim/snapshot';
import { createHeldWeapon, NEVER } from '../../sim/state/build';
import { createInteractionState, type PlayerState } from '../../sim/state/player';
import type { Bill, BillTerms, RunState } from '../../sim/state/run';
import { NO_LAUNCHER } from '../../sim/state/tricks';
import { SaveError } from '../save-error';
import { filterReferences, type Reference } from './content-ids';
import { type Dependencies, isInGame } from './dependencies';
import { describeThing } from './describe-missing';
import { fitEntities } from './fit-entities';
import { arenaSchema, playersSchema, stateSchema } from './snapshot-schema';

/** Throws a SaveError if a Performer, the challenge or the Act is gone. */
export function fitToContent(content: Content, saved: Snapshot, known: Dependencies, isCastChanged: boolean): Snapshot {
  const isThere = (reference: Reference): boolean => isInGame(content, reference);
  for (const { performer } of [saved.state.setup, ...saved.players])
    if (!content.performers.has(performer)) throw cannotDoWithout({ kind: 'performers', id: performer }, known);
  const { challenge } = saved.state.setup;
  if (challenge !== undefined && !content.challenges.has(challenge))
    throw cannotDoWithout({ kind: 'challenges', id: challenge }, known);
  const fitted = {
    state: filterReferences(stateSchema, saved.state, isThere)!,
    players: filterReferences(playersSchema, saved.players, isThere)!,
    arena: filterReferences(arenaSchema, saved.arena, isThere)!,
    entities: fitEntities(content, saved.entities, isCastChanged),
  };
  fitRunningOrder(content, fitted.state, known);
  fitBills(content, fitted.state);
  fitLaunchers(content, fitted, saved.arena);
  const houseRules = listHouseRules(content, fitted.state.setup, fitted.state.act.bill).map(({ id }) => id);
  for (const player of fitted.players) {
    fitBuild(content, player);
    if (fitted.state.phase !== 'intermission') player.build.houseRules = houseRules;
  }
  forgetLostEntities(fitted);
  fitWaitingScreen(fitted);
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

function fitRunningOrder(content: Content, { act, setup }: RunState, known: Dependencies): void {
  const { tiers } = content.config.run;
  const acts = runningOrderOf(content, setup);
  setup.tier = Math.min(placeToday(setup.tier - 1, known.tiers, tiers) + 1, tiers.length);
  act.index = setup.mode === 'sold-out' ? firstActIndex(content, setup) : placeToday(act.index, known.acts, acts);
  if (act.index >= acts.length)
    throw cannotDoWithout({ kind: 'acts', id: known.acts[act.index] ?? `${act.index + 1}` }, known);
}

/** What is gone from a bill gives way to what the Act usually has. A save of format 1 has an empty bill. */
function fitBills(content: Content, state: RunState): void {
  const { act, setup } = state;
  const keep = ({ venue, headliner, houseRule }: BillTerms): BillTerms => ({
    ...(venue && content.venues.has(venue) && { venue }),
    ...(headliner && content.headliners.has(headliner) && { headliner }),
    ...(houseRule !== undefined && {
      houseRule: houseRule && content['house-rules'].has(houseRule) ? houseRule : null,
    }),
  });
  const acts = actsOf(content, setup);
  const fit = (bill: Bill, index: number): Bill => ({ ...usualBill(content, acts[index]), ...keep(bill) });
  act.bill = fit(act.bill, act.index);
  state.pastBills = state.pastBills
    .filter((past) => past.act >= 1 && past.act <= act.index)
    .map((past) => ({ act: past.act, ...fit(past, past.act - 1) }));
  if (setup.bills) setup.bills = setup.bills.map(keep);
}

/** Launchers are named by their index in the arena's list, which shifts when one is gone. */
function fitLaunchers({ launchers }: Content, { state: { act }, players }: Snapshot, saved: Snapshot['arena']): void {
  const ids = saved.launcherSpots.map(({ launcher }) => launcher);
  const kept = [...act.launchers.keys()].filter((index) => launchers.has(ids[index]));
  const indexToday = (index: number, type: string): number =>
    kept.includes(index) && launchers.get(ids[index]).launch.type === type ? kept.indexOf(index) : NO_LAUNCHER;
  for (const { ride } of players.map(({ tricks }) => tricks)) {
    ride.cannon = indexToday(ride.cannon, 'cannon');
    ride.trampoline = indexToday(ride.trampoline, 'trampoline');
    ride.trapeze = indexToday(ride.trapeze, 'trapeze');
  }
  act.launchers = kept.map((index) => act.launchers[index]);
}

/** Leaves the player with at least one weapon, and with no card on offer that they cannot take. Stack limits take nothing. */
function fitBuild(content: Content, { build, progress, performer }: PlayerState): void {
  if (build.weapons.length === 0) build.weapons = [createHeldWeapon(content.performers.get(performer).weapon)];
  const holds = (weapon: string): boolean => build.weapons.some(({ id }) => id === weapon);
  const hasFreeSlot = build.weapons.length < content.config.progression.weaponSlots;
  progress.offer = progress.offer.filter((card) =>
    card.type === 'upgrade'
      ? holds(content.upgrades.get(card.id).weapon)
      : card.type !== 'weapon' || (hasFreeSlot && !holds(card.id)),
  );
}

function forgetLostEntities({ state: { act }, players, entities }: Snapshot): void {
  const { places } = act;
  const is = (name: ComponentName, entity: number): boolean =>
    entities.components[name]?.entities.includes(entity) ?? false;
  // The simulation then brings on the current Headliner and door instead.
  if (act.headlinerEntity !== NO_ENTITY && !is('Enemy', act.headlinerEntity))
    Object.assign(act, { headlinerEntity: NO_ENTITY, headlinerArrivedTick: NEVER });
  if (!act.doors.every((door) => is('Interactable', door))) Object.assign(act, { doors: [], departure: null });
  for (const tower of act.towers) if (!is('Interactable', tower.prize)) tower.prize = NO_ENTITY;
  places.stalls = places.stalls.filter(({ entity }) => is('Interactable', entity));
  places.trials = places.trials.filter(({ entity }) => is('Interactable', entity));
  for (const [index, player] of players.entries()) {
    const { isHolding, target } = player.interaction;
    if (!places.stalls.some(({ entity, owner }) => entity === player.openStall && owner === index))
      player.openStall = NO_ENTITY;
    if (!is('Brain', player.markedEntity)) player.markedEntity = NO_ENTITY;
    if ((isHolding || target !== NO_ENTITY) && !is('Interactable', target))
      player.interaction = createInteractionState();
  }
}

/** A screen that waits for a choice must still have something to choose. */
function fitWaitingScreen({ state, players }: Snapshot): void {
  const { progress, openStall } = players[0];
  if (state.phase === 'level-up' && progress.offer.length === 0) progress.offer.push({ type: 'tickets' });
  if (state.phase === 'reward' && !progress.revealedItem && progress.offer.length === 0) state.phase = 'playing';
  if (state.phase === 'shop' && openStall === NO_ENTITY) state.phase = 'playing';
}
