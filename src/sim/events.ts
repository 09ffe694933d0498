/** What each event's fields hold. A field that is not named is zero or empty. Positions are where it happened. */
export type GameEventType =
  | 'player-jumped' // flag: in mid-air
  | 'player-landed' // amount: fall speed
  | 'player-slid' // flag: with a kick
  | 'player-bowled' // amount: bodies
  | 'player-bounced' // off a head; amount: its place in the chain, from 1; flag: the last of the chain
  | 'player-launched' // id: launcher; flag: a cannon
  | 'cannon-loaded' // id: launcher
  | 'cannon-landed' // id: launcher
  | 'trick' // id: trick; amount: times
  | 'ovation'
  | 'twist' // id: the twist's type
  | 'player-hurt' // amount: health lost; id: enemy; to: where the blow came from
  | 'player-dodged'
  | 'player-healed' // amount: health gained
  | 'player-died'
  | 'weapon-fired' // id: weapon; amount: its level; to: the target; flag: a strike. Here `weapon` is any arm
  | 'weapon-link' // a beam, or (flag) a chain's jump; id: weapon; amount: its level; to: the victim
  | 'weapon-blast' // id: weapon; amount: radius
  | 'weapon-swung' // it came down; id: weapon; entity, serial: the swing; flag: it is heavy, and connected
  | 'showstopper' // id: what a weapon has turned into
  | 'enemy-burned' // as enemy-hit, for a burn's pulse
  | 'weapon-bounced' // off a wall; id: weapon
  | 'enemy-hit' // id: weapon; entity, serial; amount: damage; flag: crit. At the body's centre
  | 'enemy-killed' // id: enemy; entity, serial; amount: radius; flag: it had a brain. At the body's centre
  | 'attack-windup' // id: enemy; entity, serial: the attacker; to: the mark; amount: seconds until it lands
  | 'attack-landed' // id: the attack's sound; entity, serial: the mark; amount: its reach, or its band's thickness
  | 'phase-opened' // id: enemy; entity; amount: the phase, from 0
  | 'enemy-split' // id: enemy
  | 'elite-arrived' // id: enemy; entity
  | 'elite-defeated' // id: enemy; entity
  | 'tickets-stolen' // id, entity: the thief; amount
  | 'thief-escaped' // id: the thief; amount: Tickets lost
  | 'xp-gained' // amount
  | 'tickets-gained' // amount; to: where they came from
  | 'treat-eaten'
  | 'hold-started' // id: reward; entity
  | 'hold-cancelled' // id: reward; entity
  | 'hold-refused' // too few Tickets, or nothing left to give; id: reward; entity
  | 'hold-instalment' // id: reward; entity; amount: Tickets
  | 'hold-completed' // id: reward; entity
  | 'purchase-made' // at the stall; amount: Tickets
  | 'purchase-refused'
  | 'sideshow-won' // id: reward; entity; amount: the index of the prize; flag: it is a booby prize
  | 'sideshow-lost' // id: reward; entity
  | 'item-gained' // id: item
  | 'card-picked' // id: the weapon or Talent, if any
  | 'card-banished' // id: the card
  | 'proc-fired' // id: the proc's key; entity, serial: the enemy that set it off, if any
  | 'showtime-warning' // id: formation
  | 'showtime-ended'
  | 'encore-step' // amount: the step, from 1
  | 'victory'
  | Milestone;

/** The events that a run's timeline keeps. */
export type Milestone =
  | 'act-start' // id: act
  | 'showtime' // id: formation
  | 'headliner-arrived' // id: enemy; entity
  | 'headliner-defeated' // id: enemy; amount: Tickets paid for a quick kill
  | 'encore'
  | 'door-open'
  | 'door-used'
  | 'level-up'; // amount: the new level

/** Records are pooled: copy what you need before the frame ends. */
export class GameEvent {
  type: GameEventType = 'act-start';
  id = '';
  entity = 0;
  serial = 0;
  amount = 0;
  flag = false;
  x = 0;
  y = 0;
  z = 0;
  toX = 0;
  toY = 0;
  toZ = 0;
}

const EVENT_CAPACITY = 2048;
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
]);

/** Gathers events over all the ticks of a frame. The simulation only writes them; the host clears them. */
export class EventBuffer {
  count = 0;
  /** Only the first `count` are meaningful. */
  readonly records: readonly GameEvent[] = Array.from({ length: EVENT_CAPACITY }, () => new GameEvent());
  private readonly overflow = new GameEvent();

  /** Returns a blank record to fill in. */
  emit(type: GameEventType, id = ''): GameEvent {
    const hasRoom =
      this.count < EVENT_CAPACITY - RESERVED_FOR_NEWS || (this.count < EVENT_CAPACITY && !DECORATION.has(type));
    const event = hasRoom ? this.records[this.count++] : this.overflow;
    event.type = type;
    event.id = id;
    event.flag = false;
    event.entity = event.serial = event.amount = 0;
    event.x = event.y = event.z = event.toX = event.toY = event.toZ = 0;
    return event;
  }

  clear(): void {
    this.count = 0;
  }
}
