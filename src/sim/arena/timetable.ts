// Where the trains on a ring of track are. It follows from the Act's clock alone, so none of it is saved.
import type { Train } from '../../content/schemas/ground';
import { TAU } from '../../core/maths';
import type { RingPatch } from './patches';

/** Of every car, in u. */
export const CAR = { length: 7, width: 3, height: 3.6 } as const;
/** Trains take up no more of a ring than this, so that it can always be crossed. */
const FULLEST_SHARE = 0.3;
const MAX_TRAINS = 4;

/** Angles are headings from the ring's middle. */
export interface Timetable {
  /** To the middle of the track, in u. */
  radius: number;
  trainCount: number;
  carCount: number;
  radiansPerSecond: number;
}

export function timetableOf({ inner, outer }: RingPatch, { cars, speed, everySeconds }: Train): Timetable {
  const radius = (inner + outer) / 2;
  const room = Math.floor((TAU * radius * FULLEST_SHARE) / CAR.length);
  const carCount = Math.min(cars.length, room);
  const wanted = Math.max(1, Math.round((TAU * radius) / (speed * everySeconds)));
  const trainCount = carCount === 0 ? 0 : Math.min(wanted, MAX_TRAINS, Math.floor(room / carCount));
  return { radius, trainCount, carCount, radiansPerSecond: speed / radius };
}

/** Of the middle of a car; car 0 leads. */
export function carBearing(timetable: Timetable, train: number, car: number, seconds: number): number {
  const { radius, trainCount, radiansPerSecond } = timetable;
  return (TAU * train) / trainCount + radiansPerSecond * seconds - (car * CAR.length) / radius;
}
