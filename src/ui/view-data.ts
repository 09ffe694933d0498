// What the presenter tells the HUD about a run. Plain data, ready to show: the interface never reads the World.
import type { IconColours } from '../content/fields';
import type { Rarity } from '../content/stats';
import type { Point2 } from '../core/vectors';
import type { ArenaView, Bill } from '../sim/read';
import type { CardText } from '../text/describe-card';
import { createScreenUiState, type ScreenUiState } from './screen-data';
import { createTroupeUiState, type TroupeUiState } from './troupe-data';

export interface Named {
  name: string;
  icon: string;
  iconColours?: IconColours;
}

/** A weapon or Talent with its level, or an item with its number of copies. */
export interface Holding extends Named {
  id: string;
  blurb: string;
  count: number;
  /** The highest that `count` can go. */
  limit: number;
  /** For a weapon that the next chest will turn, or that has turned. */
  showstopper?: 'due' | 'turned';
  rarity?: Rarity;
}

export interface Loadout {
  talentSlots: number;
  performer: Named;
  weapons: Holding[];
  talents: Holding[];
  items: Holding[];
}

export interface BoonView extends Named {
  id: string;
  stacks: number;
  /** Of its time. 1 for a boon that is not running out. */
  shareLeft: number;
}

export interface Vitals {
  health: number;
  maxHealth: number;
}

export interface Experience {
  level: number;
  /** Of the way to the next level. */
  share: number;
}

export type ActStage = 'warm-up' | 'showtime' | 'headliner' | 'lap' | 'encore' | 'door';

export interface ActStatus {
  actIndex: number;
  name: string;
  stage: ActStage;
  /** The time, or the countdown that matters more. */
  clock: string;
  goal: string;
  /** Whole seconds into the Act's schedule. */
  seconds: number;
  /** Only in Sold Out: the live enemies. */
  house?: number;
}

/** What holds for the whole of the present Act. */
export interface Programme {
  bill: Bill;
  /** The ids of those in force. */
  houseRules: readonly string[];
  challenge?: string;
  showtimeSeconds: readonly number[];
  headlinerAtSeconds: number;
}

export interface HouseCall {
  icon: string;
  text: string;
}

export interface ApplauseView {
  /** Of a full meter; during an Ovation, of its length that is left. */
  share: number;
  isOvation: boolean;
}

export interface MultiplierView {
  value: number;
  /** What enemies in the light and what tricks add, each as a share of the greatest bonus. */
  nearnessShare: number;
  flairShare: number;
  isVictoryLap: boolean;
}

/** The hold that the crowd has on a surfer. */
export interface GripView {
  /** At 1 the Performer is dragged in. */
  share: number;
  /** `held` is after a ride, while the grip is too strong for another. */
  stage: 'riding' | 'jump' | 'pinching' | 'held';
  /** The Performer's place in the picture, from -1 to 1, rightward and upward. */
  x: number;
  y: number;
}

/** Tells of a gain without stopping play. */
export interface Toast {
  card: CardView;
  /** Such as "2 of 4" or "Level 3". */
  tag: string;
}

/** Names the trick that has just been done. */
export interface TrickCall {
  key: number;
  icon: string;
  text: string;
  /** In a row. */
  times: number;
}

export interface HeadlinerStatus extends Named {
  healthShare: number;
  /** Of the phase that it is in. */
  phaseTitle: string;
  /** The shares of its health at which later phases begin. */
  phaseShares: readonly number[];
}

export interface PromptView extends Named {
  /** Null for what is taken by reaching it, with no button. */
  verb: string | null;
  /** The description of a Sideshow. */
  terms: string | null;
  /** Where a Stage Door leads. */
  bill?: Bill;
  price: number;
  /** How many more Tickets it would take. */
  shortfall: number;
  progress: number;
}

export interface Banner {
  /** Differs from one banner to the next, so that each makes its own entrance. */
  key: number;
  tone: 'act' | 'danger' | 'triumph' | 'showstopper' | 'entrance';
  kicker: string;
  title: string;
  detail: string;
  icon: string;
  iconColours?: IconColours;
  isLeaving: boolean;
}

/** Shown at the edge of the screen for something out of sight. */
export interface EdgePointer {
  icon: string;
  /** Clockwise from straight up. */
  angleDegrees: number;
  /** In u. Null for a warning, which is only a direction. */
  distance: number | null;
}

export type PointerName =
  'headlinerPointer' | 'doorPointer' | 'zonePointer' | 'trialPointer' | 'showtimePointer' | 'surgePointer';

/** The edges at which an unseen crowd is shown, clockwise from the right. */
export const PRESSURE_SIDES = ['right', 'back-right', 'back', 'back-left', 'left'] as const;

export interface MapMarker extends Named, Point2 {
  kind: 'tickets' | 'item' | 'treats' | 'shop' | 'sideshow' | 'exit' | 'bounty' | 'headliner' | 'launcher' | 'hanging';
}

/** One for each arena, changed in place, because it moves every frame: a canvas watches its revisions. */
export interface MapView {
  readonly arena: ArenaView;
  readonly player: Point2 & { heading: number };
  cameraHeading: number;
  /** Partners, and the pings of all. */
  dots: (Point2 & { colour: string; kind: 'partner' | 'down' | 'ping' })[];
  /** The enemies in each of the arena's cells. */
  readonly crowd: Uint8Array;
  readonly markers: MapMarker[];
  /** The set pieces, each at the middle of its lower edge on the whole map. */
  readonly placeNames: readonly (Point2 & { name: string })[];
  /** Rises when the crowd and the markers have been read again. */
  scanRevision: number;
  /** Rises when anything has changed. */
  revision: number;
}

export interface HintView {
  id: string;
  icon: string;
  /** `{jump}` and the like stand for the player's own controls. */
  text: string;
}

export type HoldingKind = 'weapon' | 'talent' | 'item';

export interface CardView extends CardText {
  kind: HoldingKind;
}

/** A Sideshow under way. */
export interface TrialView extends Named {
  goal: string;
  /** From 0 to 1. */
  share: number;
}

export interface LabelledValue {
  label: string;
  value: string;
}

/** The presenter replaces each field only when it has changed, so each part of the HUD redraws alone. */
export interface RunUiState extends ScreenUiState, TroupeUiState {
  vitals: Vitals;
  experience: Experience;
  applause: ApplauseView;
  trickCall: TrickCall | null;
  multiplier: MultiplierView;
  boxOffice: number;
  grip: GripView | null;
  /** The first is on show, and the rest wait. */
  toasts: readonly Toast[];
  tickets: number;
  kills: number;
  /** What the present streak of collecting has brought; 0 between streaks. */
  xpGain: number;
  ticketGain: number;
  loadout: Loadout | null;
  boons: BoonView[];
  /** By the id of an item or Talent: it rises as that fires. */
  procFlashes: Record<string, number>;
  act: ActStatus | null;
  programme: Programme | null;
  houseCall: HouseCall | null;
  headliner: HeadlinerStatus | null;
  prompt: PromptView | null;
  banner: Banner | null;
  /** From 0 to 1: how badly the Performer has just been hurt. */
  hurt: number;
  /** From 0 to 1, for each of `PRESSURE_SIDES`. */
  pressure: readonly number[];
  headlinerPointer: EdgePointer | null;
  doorPointer: EdgePointer | null;
  zonePointer: EdgePointer | null;
  trialPointer: EdgePointer | null;
  surgePointer: EdgePointer | null;
  showtimePointer: EdgePointer | null;
  map: MapView | null;
  hint: HintView | null;
  trial: TrialView | null;
}

export function createRunUiState(): RunUiState {
  return {
    ...createScreenUiState(),
    ...createTroupeUiState(),
    vitals: { health: 1, maxHealth: 1 },
    experience: { level: 1, share: 0 },
    applause: { share: 0, isOvation: false },
    trickCall: null,
    multiplier: { value: 1, nearnessShare: 0, flairShare: 0, isVictoryLap: false },
    boxOffice: 0,
    grip: null,
    toasts: [],
    tickets: 0,
    kills: 0,
    xpGain: 0,
    ticketGain: 0,
    loadout: null,
    boons: [],
    procFlashes: {},
    act: null,
    programme: null,
    houseCall: null,
    headliner: null,
    prompt: null,
    banner: null,
    hurt: 0,
    pressure: PRESSURE_SIDES.map(() => 0),
    headlinerPointer: null,
    doorPointer: null,
    zonePointer: null,
    trialPointer: null,
    surgePointer: null,
    showtimePointer: null,
    map: null,
    hint: null,
    trial: null,
  };
}
