// Makes a snapshot playable with content that has changed since it was taken. With the same content it changes nothing.
import type { Content } from '../../content/catalog';
import { NO_ENTITY } from '../../sim/components';
import type { Snapshot } from '../../sim/snapshot';
import { createHeldWeapon, createInteractionState, createState, NEVER, type SimState } from '../../sim/state';
import { SaveError } from '../save-error';
import { fitEntities } from './fit-entities';
import { withoutIds } from './named-content';

export interface ContentChanges {
  goneIds: ReadonlySet<string>;
  /** Something that entities are made of has been edited, added or removed. */
  isRecast: boolean;
}

export function fitToContent(content: Content, snapshot: Snapshot, { goneIds, isRecast }: ContentChanges): Snapshot {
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
  const { entities, strays } = fitEntities(content, snapshot.entities, isRecast);
  forgetEntities(state, strays);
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

function forgetEntities(state: SimState, strays: ReadonlySet<number>): void {
  const { act, player, interaction } = state;
  // Today's Headliner and door come on in their place.
  if (strays.has(act.headlinerEntity)) Object.assign(act, { headlinerEntity: NO_ENTITY, headlinerArrivedTick: NEVER });
  if (strays.has(act.doorEntity)) act.doorEntity = NO_ENTITY;
  if (act.places) {
    act.places.stalls = act.places.stalls.filter(({ entity }) => !strays.has(entity));
    act.places.trials = act.places.trials.filter(({ entity }) => !strays.has(entity));
    if (state.phase === 'shop' && strays.has(act.places.openStall)) state.phase = 'playing';
  }
  if (strays.has(player?.markedEntity)) player.markedEntity = NO_ENTITY;
  if (strays.has(interaction?.target)) state.interaction = createInteractionState();
}
