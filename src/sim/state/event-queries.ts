import type { EventOf, GameEvent, GameEventType } from './events';
import { NO_PLAYER, type PlayerView } from './player';

type FieldOf<Event, Value> = { [Key in keyof Event]: Event[Key] extends Value ? Key : never }[keyof Event];

/** The field of each event that content means by "amount" and by "flag": see cues.json and rumble.json. */
const CONTENT_FIELDS: {
  [Type in GameEventType]?: { amount?: FieldOf<EventOf<Type>, number>; flag?: FieldOf<EventOf<Type>, boolean> };
} = {
  'player-jumped': { flag: 'isInMidAir' },
  'player-landed': { amount: 'fallSpeed' },
  'player-slid': { flag: 'isKick' },
  'player-bowled': { amount: 'bodies' },
  'player-bounced': { amount: 'placeInChain' },
  'player-healed': { amount: 'healthGained' },
  avalanche: { amount: 'bodies' },
  'tower-fell': { amount: 'bodies' },
  'tower-rising': { flag: 'isLadder' },
  'weapon-link': { amount: 'level', flag: 'isChain' },
  'weapon-blast': { amount: 'radius' },
  'enemy-hit': { amount: 'damage', flag: 'isCrit' },
  'enemy-killed': { amount: 'radius', flag: 'hadBrain' },
  'attack-windup': { amount: 'secondsToLanding' },
  'attack-landed': { amount: 'reach' },
  'tickets-stolen': { amount: 'tickets' },
  'thief-escaped': { amount: 'tickets' },
  'tickets-gained': { amount: 'tickets' },
  'hold-instalment': { amount: 'tickets' },
  'purchase-made': { amount: 'tickets' },
  'sideshow-won': { amount: 'prizeIndex', flag: 'isBooby' },
  'level-up': { amount: 'level' },
  'headliner-defeated': { amount: 'tickets' },
  'encore-step': { amount: 'step' },
};

/** 0 for an event that has none. A hurt's is in percent of the player's max health, which grows through a run. */
export function amountOf(event: GameEvent, player: PlayerView): number {
  if (event.type === 'player-hurt') return (100 * event.healthLost) / player.stats.maxHealth;
  const field = CONTENT_FIELDS[event.type]?.amount;
  return field ? (Reflect.get(event, field) as number) : 0;
}

/** False for an event that has none. */
export function flagOf(event: GameEvent): boolean {
  const field = CONTENT_FIELDS[event.type]?.flag;
  return field ? (Reflect.get(event, field) as boolean) : false;
}

/** These have an owner, but happen in the arena for all to hear. */
const PUBLIC_EVENTS: ReadonlySet<GameEventType> = new Set<GameEventType>([
  'weapon-fired',
  'weapon-link',
  'weapon-blast',
  'weapon-swung',
  'weapon-bounced',
  'weapon-sprung',
  'enemy-hit',
  'enemy-burned',
  'enemy-killed',
  'enemy-split',
  'attack-windup',
  'attack-landed',
  'phase-opened',
  'elite-defeated',
  'headliner-defeated',
  'door-chosen',
  'door-used',
  'player-died',
  'player-freed',
  'player-joined',
  'player-left',
  'player-returned',
  'partner-trick',
  'ping',
  'avalanche',
  'surge-warning',
  'surge',
  'raft-launched',
  'raft-broke',
  'tower-fell',
]);

/** Whether a player should hear and feel an event. False for another player's personal one, such as a hurt or a level. */
export function reachesPlayer({ type, owner }: GameEvent, player: PlayerView): boolean {
  return owner === player.index || owner === NO_PLAYER || PUBLIC_EVENTS.has(type);
}
