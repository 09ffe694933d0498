// What the simulation tells those who show it. Events may be dropped, so no rule reads them.
import type { Showtime } from '../../content/schemas/act';
import type { Trick } from '../../content/schemas/config/tricks';
import type { Twist } from '../../content/schemas/tier';
import type { Point3 } from '../../core/vectors';
import type { Proc, RuleSource } from './stats';

type Nothing = Record<never, never>;

/** The body may be gone by the time that the event is read, and its entity id reused: compare the serial. */
export interface AtBody {
  entity: number;
  serial: number;
}

/** Here `weapon` is the id of any arm: a weapon, a Showstopper or a strike. */
interface Details {
  'player-jumped': { isInMidAir: boolean };
  'player-landed': { fallSpeed: number };
  'player-slid': { isKick: boolean };
  'player-bowled': { bodies: number };
  /** Off a head. The chain counts from 1. */
  'player-bounced': { placeInChain: number; isLastOfChain: boolean };
  'player-launched': { launcher: string; isCannon: boolean };
  'cannon-loaded': { launcher: string };
  'cannon-landed': { launcher: string };
  'surf-started': Nothing;
  /** `left` is by letting go of Slide, or by running out of heads. */
  'surf-ended': { how: 'jumped' | 'left' | 'dragged'; seconds: number };
  'trapeze-released': Nothing;
  /** These two are at the pile's foot, which falls toward `heading`. A tower falls by itself, at the player. */
  avalanche: { heading: number; bodies: number };
  'tower-fell': { heading: number; bodies: number };
  'tower-rising': { isLadder: boolean };
  /** These two are at the middle of the patch. */
  'surge-warning': { bodies: number };
  surge: { heading: number };
  'raft-launched': Nothing;
  'raft-broke': Nothing;
  'train-whistled': Nothing;
  'train-tossed': Nothing;
  trick: { trick: Trick; times: number };
  ovation: Nothing;
  /** `enemy` is null for a cheat's blow. */
  'player-hurt': { healthLost: number; enemy: string | null; from: Point3 };
  'player-dodged': Nothing;
  'player-healed': { healthGained: number };
  'player-died': Nothing;
  'player-freed': Nothing;
  'player-joined': Nothing;
  'player-left': Nothing;
  'player-returned': Nothing;
  /** Between the two. Of a boost, the owner is the one who flies. */
  'partner-trick': { trick: 'boost' | 'whirl'; partner: number };
  ping: Nothing;

  'weapon-fired': { weapon: string; level: number; to: Point3; isStrike: boolean };
  /** A beam, or a chain's jump. */
  'weapon-link': { weapon: string; level: number; to: Point3; isChain: boolean };
  'weapon-blast': { weapon: string; radius: number };
  /** The swing, which is the body, has come down. */
  'weapon-swung': AtBody & { weapon: string; isHeavyHit: boolean };
  /** A catapult has thrown its loads, or somebody has become a fan. */
  'weapon-sprung': { weapon: string };
  /** Off a wall. */
  'weapon-bounced': { weapon: string };
  showstopper: { showstopper: string };

  /** These three are at the enemy's centre. */
  'enemy-hit': AtBody & { weapon: string; damage: number; isCrit: boolean };
  'enemy-burned': AtBody & { weapon: string; damage: number; isCrit: boolean };
  'enemy-killed': AtBody & { enemy: string; radius: number; hadBrain: boolean };
  /** At the attacker. `to` is its mark. */
  'attack-windup': AtBody & { enemy: string; to: Point3; secondsToLanding: number };
  /** At the mark. `reach` is the thickness of a band that travels. */
  'attack-landed': AtBody & { sound: string; reach: number };
  'phase-opened': AtBody & { enemy: string; phaseIndex: number };
  'enemy-split': AtBody & { enemy: string };
  'elite-arrived': AtBody & { enemy: string };
  'elite-defeated': AtBody & { enemy: string };
  'tickets-stolen': AtBody & { enemy: string; tickets: number };
  'thief-escaped': AtBody & { enemy: string; tickets: number };

  'xp-gained': { xp: number };
  'tickets-gained': { tickets: number; from: Point3 };
  'treat-eaten': Nothing;
  'hold-started': AtBody & { reward: string };
  'hold-cancelled': AtBody & { reward: string };
  /** Too few Tickets, or nothing left to give. */
  'hold-refused': AtBody & { reward: string };
  'hold-instalment': AtBody & { reward: string; tickets: number };
  'hold-completed': AtBody & { reward: string };
  'purchase-made': { tickets: number };
  'purchase-refused': Nothing;
  'sideshow-won': AtBody & { reward: string; prizeIndex: number; isBooby: boolean };
  'sideshow-lost': AtBody & { reward: string };
  /** `isToast` when no screen shows it. */
  'item-gained': { item: string; isToast: boolean };
  /** `subject` is the id of the weapon or Talent, and null for Tickets or a heal. */
  'card-picked': { subject: string | null };
  'card-banished': { card: string };
  /** At the enemy that set it off, which is `entity`, or else at the Performer with NO_ENTITY. */
  'proc-fired': { proc: Proc; entity: number };
  /** A changed rule has made a difference, at the same places. */
  'rule-acted': RuleSource & { entity: number };
  'level-up': { level: number };

  'act-start': { act: string };
  'showtime-warning': { formation: Showtime['formation'] };
  showtime: { formation: Showtime['formation'] };
  'showtime-ended': Nothing;
  twist: { twist: Twist['type'] };
  'headliner-arrived': AtBody & { enemy: string };
  /** `tickets` are those paid for a quick kill. */
  'headliner-defeated': AtBody & { enemy: string; tickets: number };
  encore: Nothing;
  /** Steps count from 1. */
  'encore-step': { step: number };
  'door-open': AtBody;
  /** One of a troupe has taken a door, which starts the countdown if it is the first. */
  'door-chosen': AtBody & { isFirst: boolean };
  'door-used': Nothing;
  /** A house rule has stopped the music. */
  freeze: Nothing;
  victory: Nothing;
}

export type GameEventType = keyof Details;

/** What happened, without where or to whom. */
export type Happening = { [Type in GameEventType]: { type: Type } & Details[Type] }[GameEventType];

/** `owner` is the player who did it or to whom it was done, or NO_PLAYER for the show's own events. */
export type GameEvent = Happening & Point3 & { owner: number };

export type EventOf<Type extends GameEventType> = Extract<GameEvent, { type: Type }>;

/** The events that a run's timeline keeps. */
export const MILESTONES = [
  'act-start',
  'showtime',
  'headliner-arrived',
  'headliner-defeated',
  'encore',
  'door-open',
  'door-used',
  'level-up',
] as const satisfies GameEventType[];
export type Milestone = (typeof MILESTONES)[number];
