import { shallow } from 'zustand/vanilla/shallow';
import { clamp } from '../../core/maths';
import { PRESSURE_SIDES } from '../view-data';
import { degreesToward, isInPicture } from './bearings';
import { Interval, type Reader, roundTo, type StoreUpdate, type UiFrame } from './reader';

const SCAN_SECONDS = 0.2;
/** In u. */
const PRESSING_DISTANCE = 14;
/** On one side. Stragglers show nothing, or the edges would never be dark. */
const FEWEST_BODIES = 4;
const MOST_BODIES = 40;
const STEPS = 10;
const SIDE_DEGREES = 45;
/** The middle of the first side, clockwise from straight ahead. */
const FIRST_SIDE_DEGREES = 90;

/** How thickly the crowd stands near the Performer and out of the picture, beside and behind. */
export class PressureReader implements Reader {
  private readonly scan = new Interval(SCAN_SECONDS);

  read(frame: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    if (!this.scan.isDue(playedSeconds)) return;
    const { crowdGrid, components, player } = frame.run;
    const { Body } = components;
    const counts = PRESSURE_SIDES.map(() => 0);
    const place = { x: 0, y: 0, z: 0 };
    for (const enemy of crowdGrid.find(player.motor, PRESSING_DISTANCE)) {
      place.x = Body.x[enemy];
      place.y = Body.y[enemy] + Body.radius[enemy];
      place.z = Body.z[enemy];
      const side = Math.round((((degreesToward(frame, place) + 360) % 360) - FIRST_SIDE_DEGREES) / SIDE_DEGREES);
      if (side >= 0 && side < counts.length && !isInPicture(frame, place)) counts[side]++;
    }
    const levels = counts.map((count) =>
      roundTo(clamp((count - FEWEST_BODIES) / (MOST_BODIES - FEWEST_BODIES), 0, 1), STEPS),
    );
    if (!shallow(levels, ui.shown.pressure)) ui.set('pressure', levels);
  }
}
