import { Matrix3, Vector3 } from 'three';
import { mixHash } from '../../../core/hash';
import { surfaceOf } from './shapes';
import { type Bone, placementsOf } from './skeleton';

/** Where a rider clings, in the model at rest. */
export interface Seat {
  bone: number;
  place: Vector3;
  normal: Vector3;
}

const CANDIDATE_SIDES = 28;

/** Spreads each part's seats evenly over it. They come shuffled, so that taking the first few thins every part alike. */
export function* findSeats(bones: readonly Bone[]): Generator<void, Seat[]> {
  const seats: Seat[] = [];
  for (const [boneIndex, bone] of bones.entries()) {
    for (const part of bone.parts.filter((candidate) => candidate.seats > 0)) {
      const { positions, normals } = surfaceOf(part, { sidesFor: () => CANDIDATE_SIDES, curveSteps: 3 });
      for (const placement of placementsOf(part, bone)) {
        const normalMatrix = new Matrix3().getNormalMatrix(placement);
        const candidates = Array.from({ length: positions.length / 3 }, (_, vertex) => ({
          bone: boneIndex,
          place: new Vector3().fromArray(positions, vertex * 3).applyMatrix4(placement),
          normal: new Vector3().fromArray(normals, vertex * 3).applyNormalMatrix(normalMatrix),
        }));
        addFarthest(candidates, part.seats, seats);
        yield;
      }
    }
  }
  return seats
    .map((seat, index) => ({ seat, order: mixHash(seats.length, index) }))
    .sort((a, b) => a.order - b.order)
    .map(({ seat }) => seat);
}

/** Takes, each time, the candidate farthest from every seat so far. */
function addFarthest(candidates: readonly Seat[], count: number, seats: Seat[]): void {
  const room = candidates.map(() => Infinity);
  const crowd = (seat: Seat): void =>
    candidates.forEach(
      ({ place }, index) => (room[index] = Math.min(room[index], place.distanceToSquared(seat.place))),
    );
  seats.forEach(crowd);
  for (let taken = 0; taken < count; taken++) {
    const seat = candidates[room.indexOf(Math.max(...room))];
    seats.push(seat);
    crowd(seat);
  }
}
