// The state that the players share, other than the components. Plain JSON data; content is named by id.
import { RUN_MODES } from '../../content/vocabulary';
import { createRandom, type Random } from '../../core/random';
import type { Point2, Point3 } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { NEVER } from './build';
import type { Milestone } from './events';
import { createPlacesState, type PlacesState } from './places';
import { MAX_PLAYERS } from './player';
import type { LauncherState } from './tricks';
import type { Departure } from './troupe';

export type RunMode = (typeof RUN_MODES)[number];

/** What a poster promises for one Act. */
export interface Bill {
  venue: string;
  headliner: string;
  houseRule: string | null;
}

/** Acts count from 1. */
export interface PlayedBill extends Bill {
  act: number;
}

/** The parts of a bill that are not left to the draw. */
export type BillTerms = Partial<Bill>;

export interface RunSetup {
  seed: string;
  /** The first player's. */
  performer: string;
  /** The Performers of the other players. A run that has this list, even empty, is a troupe's. */
  partners?: readonly string[];
  /** Counted from 1. */
  tier: number;
  /** `show`, if left out. */
  mode?: RunMode;
  pool: 'starting' | 'full';
  /** What this run never offers: weapons and items by id, parts of a bill by `billedKey`. If left out, `pool` decides. */
  locked?: readonly string[];
  /** Those of the caravan that came along, with their attractions and spares. */
  wagons?: readonly string[];
  /** An authored show, which has its own Acts, bills and house rules. */
  challenge?: string;
  /** By the Act's index. */
  bills?: readonly BillTerms[];
  /** Nothing is drawn: but for `bills`, each Act has its usual venue, Headliner, Showtimes and elites. */
  hasUsualBills?: boolean;
  isInvulnerable: boolean;
}

/** Ticks pass only while `playing`. `level-up`, `reward` and `shop` wait for a lone player's choice, `intermission` for the next arena. */
export const PHASES = ['playing', 'level-up', 'reward', 'shop', 'intermission', 'defeat', 'victory'] as const;
export type Phase = (typeof PHASES)[number];

/** Each tower has a row of the crowd's targets, after those of the players. */
export const TOWER_ROWS = [MAX_PLAYERS, MAX_PLAYERS + 1, MAX_PLAYERS + 2, MAX_PLAYERS + 3];

/** Its place is the middle of its foot. */
export interface Tower extends Point3 {
  row: number;
  /** When it was begun. */
  tick: number;
  /** The hanging reward that it is built under, or NO_ENTITY. */
  prize: number;
}

/** The bodies that an enemy holds up in a shape. A body's place in the list is its seat. */
export interface Load {
  carrier: number;
  serial: number;
  bodies: number[];
  /** How many it holds at full health. */
  fullCount: number;
  /** It follows the carrier's facing, more slowly. */
  heading: number;
  /** How far the shape has rolled, spun or flowed, as a share of a whole turn. */
  turns: number;
  hitsThisTick: number;
}

/** The bodies that are thrown at one mark, in the order in which they land. */
export interface Throw {
  mark: number;
  serial: number;
  bodies: number[];
}

/** A patch of the crowd that has been crouching since `tick`, and will charge at a player. */
export interface Surge extends Point2 {
  tick: number;
  target: number;
}

export const MAX_RAFTS = 4;

/** Launched at `tick`, toward a player. Its riders are whoever is in it. */
export interface Raft extends Point2 {
  previousX: number;
  previousZ: number;
  tick: number;
  target: number;
}

/** Starts afresh with each Act. Ticks here count from the Act's start, but for those of towers, surges and rafts. */
export interface ActState {
  /** Counted from 0. */
  index: number;
  bill: Bill;
  ticks: number;
  spawnCredit: number;
  /** Of enemies with no brain, lately, for each player. */
  killsPerSecond: number;
  towers: readonly Tower[];
  surge: Surge | null;
  loads: Load[];
  throws: Throw[];
  rafts: Raft[];
  /** From the player toward where the next or present Showtime comes from. */
  showtimeHeading: number;
  /** How far down the Act's list of elites it has come. */
  elitesSent: number;
  places: PlacesState;
  /** One for each of the arena's launcher spots. */
  launchers: LauncherState[];
  headlinerEntity: number;
  headlinerArrivedTick: number;
  headlinerDefeat: { x: number; y: number; z: number; tick: number } | null;
  /** More than one only in Sold Out. */
  headlinersArrived: number;
  /** The open Stage Doors, in the order of the bills that they lead to. */
  doors: number[];
  departure: Departure | null;
  isShowtime: boolean;
  /** When a cheat last called a Showtime outside the schedule. */
  extraShowtimeTick: number;
}

/** A strike that waits to go off, at its place. */
export interface StrikeOrder extends Point3 {
  owner: number;
  strike: string;
  /** The id of the arm that is credited with its damage. */
  billed: string;
  tick: number;
  /** The enemy that set it off. The rule `victim` aims at it, and the others pass it over. */
  victim: number;
  /** Above 0, it stands in for the strike's own damage. */
  damage: number;
  /** Multiply the strike's damage, size and duration. */
  power: number;
  size: number;
  duration: number;
  /** For its look. */
  level: number;
  /** One more than that of the hit that led to it. */
  depth: number;
}

/** Acts count from 1. */
export interface TimelineEntry {
  seconds: number;
  act: number;
  event: Milestone;
  /** Whose level-up it was, if not the first player's. */
  player?: number;
}

export interface RunState {
  setup: RunSetup;
  tick: number;
  phase: Phase;
  /** How many players the show is scaled to: those who are not away. */
  headcount: number;
  nextSerial: number;
  /** Waiting for `launchStrikes`. */
  strikeOrders: StrikeOrder[];
  random: Record<'spawns' | 'combat' | 'drops' | 'procs' | 'brains', Random>;
  act: ActState;
  /** Of the Acts that are over. */
  pastBills: PlayedBill[];
  peakEnemies: number;
  timeline: TimelineEntry[];
  cheats: { wereUsed: boolean; isInvulnerable: boolean; heldCrowd: number };
}

export function createActState(index: number, bill: Bill): ActState {
  return {
    index,
    bill,
    ticks: 0,
    spawnCredit: 0,
    killsPerSecond: 0,
    towers: [],
    surge: null,
    loads: [],
    throws: [],
    rafts: [],
    showtimeHeading: 0,
    elitesSent: 0,
    places: createPlacesState(),
    launchers: [],
    headlinerEntity: NO_ENTITY,
    headlinerArrivedTick: NEVER,
    headlinerDefeat: null,
    headlinersArrived: 0,
    doors: [],
    departure: null,
    isShowtime: false,
    extraShowtimeTick: NEVER,
  };
}

/** The run is won or lost. */
export function isOver({ state }: { state: Pick<RunState, 'phase'> }): boolean {
  return state.phase === 'victory' || state.phase === 'defeat';
}

export function createRunState(setup: RunSetup): RunState {
  const stream = (label: string): Random => createRandom(setup.seed, label);
  return {
    setup: { mode: 'show', ...setup },
    tick: 0,
    phase: 'intermission',
    headcount: 1 + (setup.partners?.length ?? 0),
    nextSerial: 1,
    strikeOrders: [],
    random: {
      spawns: stream('spawns'),
      combat: stream('combat'),
      drops: stream('drops'),
      procs: stream('procs'),
      brains: stream('brains'),
    },
    // Only content can say who is on it.
    act: createActState(0, { venue: '', headliner: '', houseRule: null }),
    pastBills: [],
    peakEnemies: 0,
    timeline: [],
    cheats: { wereUsed: false, isInvulnerable: setup.isInvulnerable, heldCrowd: 0 },
  };
}
