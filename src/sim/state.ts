// All the simulation's state that is not in components. Plain JSON data; content is named by id.
import type { Rarity } from '../content/stats';
import { createRandom, type Random } from '../core/random';
import type { StrikeOrder } from './combat/strike-orders';
import { NO_ENTITY } from './components';
import type { Milestone } from './events';
import { createPlacesState, type PlacesState } from './places/places-state';
import { createMotor, type Motor } from './player/motor';
import { createTrickState, createTrickTally, type TrickState, type TrickTally } from './tricks/trick-state';
import type { ProcMemory } from './procs/proc-memory';

export const NEVER = -1;
/** XP, Tickets and rerolls stop here, so that they stay whole and fit a 32-bit field. */
export const MAX_COUNTER = 2_000_000_000;

/** `show` is the three Acts; `sold-out` is one arena without end. */
export const RUN_MODES = ['show', 'sold-out'] as const;
export type RunMode = (typeof RUN_MODES)[number];

export interface RunSetup {
  seed: string;
  performer: string;
  /** Counted from 1. */
  tier: number;
  /** `show`, if left out. */
  mode?: RunMode;
  pool: 'starting' | 'full';
  /** The weapons and items that this run never offers. If left out, `pool` decides. */
  locked?: string[];
  isInvulnerable: boolean;
}

/** Ticks pass only while `playing`. `level-up`, `reward` and `shop` wait for a choice, `intermission` for the next arena. */
export const PHASES = ['playing', 'level-up', 'reward', 'shop', 'intermission', 'defeat', 'victory'] as const;
export type Phase = (typeof PHASES)[number];

export interface PlayerState {
  motor: Motor;
  aimHeading: number;
  health: number;
  lastHurtTick: number;
  /** Safety from touch that is left. */
  invulnerableTicks: number;
  /** Until this tick nothing hurts at all. */
  guardedUntilTick: number;
  touchingBodies: number;
  /** Health that hits have stolen and that is still to be paid out. */
  lifestealOwed: number;
  /** The enemy with a brain that looking has singled out. */
  markedEntity: number;
}

/** A level of a Talent, or an upgrade, as it was picked. */
export interface Picked {
  id: string;
  rarity: Rarity;
}

export interface HeldWeapon {
  id: string;
  /** Its level is one more than the length of this. */
  upgrades: Picked[];
  cooldownSeconds: number;
  /** The heading from the Performer to its first orbiter; the others are evenly spaced. */
  orbitAngle: number;
  /** What it has turned into, and when. */
  showstopper: string | null;
  turnedTick: number;
}

export interface HeldBoon {
  id: string;
  stacks: number;
  /** Multiplies what each stack gives. */
  strength: number;
  grantedTick: number;
  /** NEVER for one that lasts the run. */
  endTick: number;
}

export interface Build {
  weapons: HeldWeapon[];
  /** One entry for each level of each Talent. */
  talents: Picked[];
  /** One entry for each copy. */
  items: string[];
  boons: HeldBoon[];
}

/** For one arm that hits whoever it overlaps: by an enemy's serial, the tick from which it may hit that one again. */
export interface RehitTimers {
  arm: string;
  readyTicks: Record<number, number>;
}

export type Card =
  | { type: 'weapon'; id: string }
  | { type: 'upgrade' | 'talent'; id: string; rarity: Rarity }
  | { type: 'tickets' | 'heal' };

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
  /** The cards on the table during `level-up`. */
  offer: Card[];
  /** The item on show during `reward`. */
  revealedItem: string | null;
}

/** Starts afresh with each Act. Ticks here count from the Act's start. */
export interface ActState {
  /** Counted from 0. */
  index: number;
  ticks: number;
  spawnCredit: number;
  /** How far down the Act's list of elites it has come. */
  elitesSent: number;
  places: PlacesState;
  headlinerEntity: number;
  headlinerArrivedTick: number;
  headlinerDefeat: { x: number; y: number; z: number; tick: number } | null;
  /** More than one only in Sold Out. */
  headlinersArrived: number;
  doorEntity: number;
  isShowtime: boolean;
  /** When a cheat last called a Showtime outside the schedule. */
  extraShowtimeTick: number;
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

export interface RunSample {
  seconds: number;
  level: number;
  enemies: number;
  kills: number;
  health: number;
}

export interface Tally {
  kills: number;
  peakEnemies: number;
  damageByWeapon: Record<string, number>;
  damageTaken: number;
  ticketsEarned: number;
  waresBought: number;
  /** Booby prizes do not count. */
  sideshowsWon: number;
  tricks: TrickTally;
  /** The enemy's id, and its attack's name or null for a touch. */
  lastHurtBy: { enemy: string; attack: string | null } | null;
  /** Acts count from 1. */
  timeline: { seconds: number; act: number; event: Milestone }[];
  /** For the plot of the run, taken at even intervals. */
  samples: RunSample[];
}

export interface SimState {
  setup: RunSetup;
  tick: number;
  phase: Phase;
  nextSerial: number;
  /** Waiting for `launchStrikes`. */
  strikeOrders: StrikeOrder[];
  /** From this tick on nobody is slowed or stunned. */
  hinderedUntilTick: number;
  random: Record<'spawns' | 'combat' | 'drops' | 'cards' | 'procs' | 'brains', Random>;
  player: PlayerState;
  build: Build;
  /** By the proc's key. */
  procs: Record<string, ProcMemory>;
  rehits: RehitTimers[];
  progress: Progress;
  act: ActState;
  interaction: InteractionState;
  tricks: TrickState;
  tally: Tally;
  cheats: { wereUsed: boolean; isInvulnerable: boolean; heldCrowd: number };
}

export function createBuild(): Build {
  return { weapons: [], talents: [], items: [], boons: [] };
}

export function createHeldWeapon(id: string): HeldWeapon {
  return { id, upgrades: [], cooldownSeconds: 0, orbitAngle: 0, showstopper: null, turnedTick: NEVER };
}

export function createActState(index: number): ActState {
  return {
    index,
    ticks: 0,
    spawnCredit: 0,
    elitesSent: 0,
    places: createPlacesState(),
    headlinerEntity: NO_ENTITY,
    headlinerArrivedTick: NEVER,
    headlinerDefeat: null,
    headlinersArrived: 0,
    doorEntity: NO_ENTITY,
    isShowtime: false,
    extraShowtimeTick: NEVER,
  };
}

/** The run is won or lost. */
export function isOver({ state }: { state: Pick<SimState, 'phase'> }): boolean {
  return state.phase === 'victory' || state.phase === 'defeat';
}

export function createInteractionState(): InteractionState {
  return { target: NO_ENTITY, isHolding: false, heldTicks: 0, outOfRangeTicks: 0, needsRelease: false };
}

const SETUP_DEFAULTS = { tier: 1, mode: 'show', pool: 'full', isInvulnerable: false } as const;

export function createState(setup: RunSetup): SimState {
  const stream = (label: string): Random => createRandom(setup.seed, label);
  return {
    setup: { ...SETUP_DEFAULTS, ...setup },
    tick: 0,
    phase: 'intermission',
    nextSerial: 1,
    strikeOrders: [],
    hinderedUntilTick: 0,
    random: {
      spawns: stream('spawns'),
      combat: stream('combat'),
      drops: stream('drops'),
      cards: stream('cards'),
      procs: stream('procs'),
      brains: stream('brains'),
    },
    player: {
      motor: createMotor(),
      aimHeading: 0,
      health: 0,
      lastHurtTick: -1000,
      invulnerableTicks: 0,
      guardedUntilTick: 0,
      touchingBodies: 0,
      lifestealOwed: 0,
      markedEntity: NO_ENTITY,
    },
    build: createBuild(),
    procs: {},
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
    act: createActState(0),
    interaction: createInteractionState(),
    tricks: createTrickState(),
    tally: {
      kills: 0,
      peakEnemies: 0,
      damageByWeapon: {},
      damageTaken: 0,
      ticketsEarned: 0,
      waresBought: 0,
      sideshowsWon: 0,
      tricks: createTrickTally(),
      lastHurtBy: null,
      timeline: [],
      samples: [],
    },
    cheats: { wereUsed: false, isInvulnerable: setup.isInvulnerable, heldCrowd: 0 },
  };
}

/** An id may be any word, "constructor" included. */
export function damageBy({ damageByWeapon }: Pick<Tally, 'damageByWeapon'>, arm: string): number {
  return Object.hasOwn(damageByWeapon, arm) ? damageByWeapon[arm] : 0;
}
