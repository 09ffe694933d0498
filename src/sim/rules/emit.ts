import { secondsOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import {
  type AtBody,
  type GameEvent,
  type GameEventType,
  type Happening,
  type Milestone,
  MILESTONES,
} from '../state/events';
import { NO_PLAYER, type Player } from '../state/player';
import type { World } from '../state/world';
import { placeOf } from './bodies';

const MAX_EVENTS = 2048;
/** Decoration stops this far short of the cap, so a crush cannot crowd out a warning. */
const RESERVED_FOR_NEWS = 256;
const DECORATION: ReadonlySet<GameEventType> = new Set([
  'enemy-hit',
  'enemy-killed',
  'weapon-fired',
  'weapon-link',
  'weapon-blast',
  'weapon-bounced',
  'weapon-swung',
  'enemy-burned',
  'xp-gained',
  'proc-fired',
  'rule-acted',
]);

type WithoutBody<Each> = Each extends AtBody ? Omit<Each, keyof AtBody> : never;

/** A milestone is also kept in the run's timeline, even when the event is dropped. */
export function emit({ events, state }: World, event: GameEvent): void {
  if (isMilestone(event.type)) {
    const whose = event.type === 'level-up' && event.owner > 0 && { player: event.owner };
    state.timeline.push({ seconds: secondsOf(state.tick), act: state.act.index + 1, event: event.type, ...whose });
  }
  const limit = DECORATION.has(event.type) ? MAX_EVENTS - RESERVED_FOR_NEWS : MAX_EVENTS;
  if (events.length < limit) events.push(event);
}

function isMilestone(type: GameEventType): type is Milestone {
  return (MILESTONES as readonly GameEventType[]).includes(type);
}

export function emitAt(world: World, owner: number, { x, y, z }: Point3, happening: Happening): void {
  emit(world, Object.assign(happening, { owner, x, y, z }));
}

export function emitAtPlayer(world: World, player: Player, happening: Happening): void {
  emitAt(world, player.index, player.motor, happening);
}

export function emitAtBody(world: World, owner: number, entity: number, happening: WithoutBody<Happening>): void {
  const body = { entity, serial: world.components.Body.serial[entity] };
  emitAt(world, owner, placeOf(world, entity), Object.assign(happening, body));
}

/** For what happens to the whole show. Its place is the first player's. */
export function announce(world: World, happening: Happening): void {
  emitAt(world, NO_PLAYER, world.players[0].motor, happening);
}
