// What only a run of several players remembers.
import type { Point3 } from '../../core/vectors';

/** A fallen player, on the hands of the crowd. */
export interface Fall {
  tick: number;
  /** The `holderSerial` of the bearers. */
  serial: number;
  bearers: number[];
  /** From 0 to 1: how far partners have got in freeing them. */
  freedShare: number;
}

/** At the thing that was pinged, or else at a place on the floor with NO_ENTITY. */
export interface Ping extends Point3 {
  tick: number;
  entity: number;
  serial: number;
}

/** A player as one of a troupe. */
export interface TroupeMember {
  /** Off stage because their commands say so: safe, idle and not counted. */
  isAway: boolean;
  /** For how many steps in a row their commands have said so. */
  awaySteps: number;
  leftTick: number;
  /** Of the run's ticks, those before they joined and those while they were away. */
  absentTicks: number;
  /** About how many enemies are after them. */
  pursuers: number;
  fall: Fall | null;
  timesFreed: number;
  /** The first tick at which they may do another partner trick. */
  trickReadyTick: number;
  /** Changes whenever their cards or their stall do. A pick counts only if it names it. */
  offerNumber: number;
  /** The items that chests offered while other cards were on the table. */
  waitingPrizes: string[][];
  ping: Ping | null;
  partnersFreed: number;
}

/** The countdown from the first hold on a door. A door is an index into `act.doors`. */
export interface Departure {
  endTick: number;
  /** The earliest first. */
  votes: { player: number; door: number }[];
}

export function createTroupeMember(): TroupeMember {
  return {
    isAway: false,
    awaySteps: 0,
    leftTick: 0,
    absentTicks: 0,
    pursuers: 0,
    fall: null,
    timesFreed: 0,
    trickReadyTick: 0,
    offerNumber: 0,
    waitingPrizes: [],
    ping: null,
    partnersFreed: 0,
  };
}
