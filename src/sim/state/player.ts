// Everything that belongs to one player. `PlayerState` is plain JSON data, and names content by id.
import type { Frozen } from '../../core/freeze';
import type { Random } from '../../core/random';
import { MAX_PLAYERS, NO_ENTITY } from '../ecs/components';
import { createMotor, type Motor } from '../motor/motor';
import { type Build, type Card, createBuild } from './build';
import type { Proc, Stats } from './stats';
import { createTrickState, createTrickTally, type TrickState, type TrickTally } from './tricks';
import { createTroupeMember, type TroupeMember } from './troupe';

export { MAX_PLAYERS };
/** The owner of an event that belongs to the show as a whole. */
export const NO_PLAYER = -1;
/** XP, Tickets and rerolls stop here, so that they stay whole and fit a 32-bit field. */
export const MAX_COUNTER = 2_000_000_000;

export interface Progress {
  level: number;
  /** Toward the next level. */
  xp: number;
  /** The fractions that bonuses have earned so far, in hundredths. */
  xpCarry: number;
  ticketCarry: number;
  tickets: number;
  chestsBought: number;
  /** How many of each are left. */
  rerolls: number;
  skips: number;
  banishes: number;
  /** The ids of the cards that have been put out of this run. */
  banished: string[];
  /** How many level-ups have been shown lately. It falls with time. */
  recentLevels: number;
  /** The cards on the table during `level-up`, or the items to choose from during `reward`. */
  offer: Card[];
  /** The item on show during `reward`. */
  revealedItem: string | null;
}

export interface InteractionState {
  /** What Interact would use, or is using. */
  target: number;
  isHolding: boolean;
  heldTicks: number;
  outOfRangeTicks: number;
  /** One press is one hold: after a hold ends, the button must come up. */
  needsRelease: boolean;
}

export interface ProcMemory {
  /** Toward its `every`. */
  counted: number;
  timesFired: number;
  readyTick: number;
  /** From this tick a firing is worth another event. */
  showTick: number;
}

/** A proc that has gone off in this tick. */
export interface Firing {
  proc: Proc;
  /** The enemy that set it off, or NO_ENTITY. */
  enemy: number;
  isCarriedOut: boolean;
}

/** For one arm that hits whoever it overlaps: by an enemy's serial, the tick from which it may hit that one again. */
export interface RehitTimers {
  arm: string;
  readyTicks: Record<number, number>;
}

export interface RunSample {
  seconds: number;
  level: number;
  enemies: number;
  kills: number;
  health: number;
}

export interface Tally {
  kills: number;
  /** The score. */
  boxOffice: number;
  damageByWeapon: Record<string, number>;
  damageTaken: number;
  ticketsEarned: number;
  waresBought: number;
  /** Booby prizes do not count. */
  sideshowsWon: number;
  tricks: TrickTally;
  /** The enemy's id, and its attack's name or null for a touch. */
  lastHurtBy: { enemy: string; attack: string | null } | null;
  /** For the plot of the run, taken at even intervals. */
  samples: RunSample[];
}

export interface PlayerState {
  performer: string;
  motor: Motor;
  aimHeading: number;
  health: number;
  /** Knocked out, until a partner frees them or the Act ends. */
  isDown: boolean;
  lastHurtTick: number;
  /** Safety from touch that is left. */
  invulnerableTicks: number;
  /** Until this tick nothing hurts at all. */
  guardedUntilTick: number;
  touchingBodies: number;
  /** Health that hits have stolen and that is still to be paid out. */
  lifestealOwed: number;
  /** Under the rules `deferredHurt` and `overkill`: health still to be lost, and damage for the next hit. */
  hurtOwed: number;
  spareDamage: number;
  /** The enemy with a brain that looking has singled out. */
  markedEntity: number;
  /** The stall whose shop is on show during `shop`. */
  openStall: number;
  cardRandom: Random;
  build: Build;
  /** By the proc's key, or by the id of a changed rule. */
  procs: Record<string, ProcMemory>;
  /** The keys of the procs whose strikes wait for the end of a surf. */
  waitingProcs: string[];
  rehits: RehitTimers[];
  progress: Progress;
  interaction: InteractionState;
  tricks: TrickState;
  troupe: TroupeMember;
  tally: Tally;
}

/** A player in a running world: the saved state, and what follows from it. */
export interface Player extends PlayerState {
  /** Their place in `world.players`. Components, orders and events name a player by it. */
  readonly index: number;
  /** Replaced whenever the build changes. */
  stats: Stats;
  /** Empty between ticks. */
  readonly firings: Firing[];
}

export type PlayerView = Frozen<Player>;

export function createInteractionState(): InteractionState {
  return { target: NO_ENTITY, isHolding: false, heldTicks: 0, outOfRangeTicks: 0, needsRelease: false };
}

export function createPlayerState(performer: string, cardRandom: Random): PlayerState {
  return {
    performer,
    motor: createMotor(),
    aimHeading: 0,
    health: 0,
    isDown: false,
    lastHurtTick: -1000,
    invulnerableTicks: 0,
    guardedUntilTick: 0,
    touchingBodies: 0,
    lifestealOwed: 0,
    hurtOwed: 0,
    spareDamage: 0,
    markedEntity: NO_ENTITY,
    openStall: NO_ENTITY,
    cardRandom,
    build: createBuild(),
    procs: {},
    waitingProcs: [],
    rehits: [],
    progress: {
      level: 1,
      xp: 0,
      xpCarry: 0,
      ticketCarry: 0,
      tickets: 0,
      chestsBought: 0,
      rerolls: 0,
      skips: 0,
      banishes: 0,
      banished: [],
      recentLevels: 0,
      offer: [],
      revealedItem: null,
    },
    interaction: createInteractionState(),
    tricks: createTrickState(),
    troupe: createTroupeMember(),
    tally: {
      kills: 0,
      boxOffice: 0,
      damageByWeapon: {},
      damageTaken: 0,
      ticketsEarned: 0,
      waresBought: 0,
      sideshowsWon: 0,
      tricks: createTrickTally(),
      lastHurtBy: null,
      samples: [],
    },
  };
}

/** An id may be any word, "constructor" included. */
export function damageBy({ damageByWeapon }: Pick<Tally, 'damageByWeapon'>, arm: string): number {
  return Object.hasOwn(damageByWeapon, arm) ? damageByWeapon[arm] : 0;
}
