// What the simulation moves over the ground: trains and rafts.
import { TAU } from '../../../core/maths';
import { carBearing, timetableOf } from '../../../sim/read';
import type { BuildContext } from './build-context';
import { drawProp } from './draw-prop';
import { times } from './shapes';

export function buildVehicles(context: BuildContext): void {
  const { arena, grounds, props, writer } = context;
  for (const track of arena.patches) {
    const train = grounds.find(({ id }) => id === track.ground)?.train;
    if (track.shape !== 'ring' || !track.hasTrains || !train) continue;
    const timetable = timetableOf(track, train);
    const ring = writer.at(track.x, 0, track.z).circling((timetable.radiansPerSecond * 60) / TAU, 'act');
    times(timetable.trainCount, (index) =>
      times(timetable.carCount, (car) => {
        const place = ring.at(0, 0, 0, carBearing(timetable, index, car, 0)).at(0, 0, timetable.radius, TAU / 4);
        drawProp(context, place, train.cars[car]);
      }),
    );
  }
  const raft = grounds.find((ground) => ground.raft)?.raft;
  if (raft) drawProp(context, writer.asRaft().scaled(raft.radius / props[raft.prop].radius), raft.prop);
}
