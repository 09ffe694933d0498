import { type Trick, TRICKS } from '../../content/schemas/config/tricks';
import type { Point2, Point3 } from '../../core/vectors';
import type { Arena } from '../arena/arena';
import { NO_ENTITY } from '../ecs/components';

export const NO_LAUNCHER = -1;
export const FULL_APPLAUSE = 100;
const LONG_AGO = -100_000;

export interface LauncherState {
  heading: number;
  threwTick: number;
}

/** A parabola: the straight line between two places, raised by `loft` at its middle. */
export interface Arc {
  from: Point3;
  to: Point3;
  loft: number;
}

/** Starts afresh with each Act. */
export interface RideState {
  /** The trampoline that last threw, until the Performer stands on firm ground, and its throws in a row. */
  trampoline: number;
  throwsInARow: number;
  /** The trapeze that the Performer hangs from. */
  trapeze: number;
  /** The cannon that the Performer is in, or is flying from. */
  cannon: number;
  isFlying: boolean;
  /** From any cannon. */
  lastShotTick: number;
  /** Spent on the trapeze, in the barrel, or in flight from it. */
  ticks: number;
  /** The range asked for; the arc is the nearest safe one. */
  range: number;
  arc: Arc;
}

export interface TrickState {
  /** From 0 to FULL_APPLAUSE. */
  applause: number;
  /** From 0 to 1: how much of its worth each trick has lost by being repeated. */
  staleness: Record<Trick, number>;
  /** When there was last a trick, or an enemy near. */
  lastThrillTick: number;
  /** How long the meter has been empty. */
  silentTicks: number;
  ovationTicksLeft: number;
  /** Safety from touch that a trick has left. */
  safeTicks: number;
  killsSeen: number;
  /** A mark that the Performer was still on at the last moment. */
  daredMark: number;
  daredSerial: number;
  /** From 0 to 1. Each adds to the multiplier: enemies in the light, and recent tricks. */
  nearness: number;
  flair: number;
  /** From 0 to 1: the hold that the crowd's hands have on a surfer. */
  grip: number;
  /** How long a surfer has had no head underneath. */
  unborneTicks: number;
  /** The last kill at the foot of a pile, and how many there have been. */
  undermined: (Point2 & { tick: number; kills: number }) | null;
  /** One that is still falling. */
  avalanche: (Point2 & { tick: number }) | null;
  ride: RideState;
}

export function createLauncherStates({ launcherSpots }: Arena): LauncherState[] {
  return launcherSpots.map(({ heading }) => ({ heading, threwTick: LONG_AGO }));
}

export function createRideState(): RideState {
  return {
    trampoline: NO_LAUNCHER,
    throwsInARow: 0,
    trapeze: NO_LAUNCHER,
    cannon: NO_LAUNCHER,
    isFlying: false,
    lastShotTick: LONG_AGO,
    ticks: 0,
    range: 0,
    arc: { from: { x: 0, y: 0, z: 0 }, to: { x: 0, y: 0, z: 0 }, loft: 0 },
  };
}

export function createTrickState(): TrickState {
  return {
    applause: 0,
    staleness: Object.fromEntries(TRICKS.map((trick) => [trick, 0])) as Record<Trick, number>,
    lastThrillTick: 0,
    silentTicks: 0,
    ovationTicksLeft: 0,
    safeTicks: 0,
    killsSeen: 0,
    daredMark: NO_ENTITY,
    daredSerial: 0,
    nearness: 0,
    flair: 0,
    grip: 0,
    unborneTicks: 0,
    undermined: null,
    avalanche: null,
    ride: createRideState(),
  };
}

export interface TrickTally {
  slides: number;
  headBounces: number;
  /** The most head bounces without touching ground. */
  longestBounceChain: number;
  trampolineThrows: number;
  cannonShots: number;
  surfs: number;
  longestSurfSeconds: number;
  trapezeSwings: number;
  avalanches: number;
  closeCalls: number;
  airKills: number;
  crowdHolds: number;
  ovations: number;
}

export function createTrickTally(): TrickTally {
  return {
    slides: 0,
    headBounces: 0,
    longestBounceChain: 0,
    trampolineThrows: 0,
    cannonShots: 0,
    surfs: 0,
    longestSurfSeconds: 0,
    trapezeSwings: 0,
    avalanches: 0,
    closeCalls: 0,
    airKills: 0,
    crowdHolds: 0,
    ovations: 0,
  };
}
