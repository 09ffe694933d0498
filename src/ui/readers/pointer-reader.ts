import { headingOf, length2, TAU, wrapAngle } from '../../core/maths';
import type { Point3, ScreenPoint } from '../../core/vectors';
import { billedHeadliner, NO_ENTITY } from '../../sim/read';
import type { EdgePointer } from '../view-data';
import type { Reader, StoreUpdate, UiFrame } from './reader';

/** A thing nearer the edge than this counts as out of the picture. */
const IN_PICTURE_SHARE = 0.92;
/** In u. Anything farther may be hidden by scenery, and is pointed at even when it is straight ahead. */
const IN_SIGHT_DISTANCE = 30;

export class PointerReader implements Reader {
  private readonly place: Point3 = { x: 0, y: 0, z: 0 };
  private readonly onScreen: ScreenPoint = { x: 0, y: 0, isBehind: false };

  read(frame: UiFrame, ui: StoreUpdate): void {
    const { content, state } = frame.run;
    const { headlinerPointer, doorPointer } = ui.shown;
    const headliner = content.headliners.get(billedHeadliner(frame.run));
    const door = content.rewards.get(content.config.run.door);
    ui.set('headlinerPointer', this.pointAt(frame, state.act.headlinerEntity, headliner.icon, headlinerPointer));
    ui.set('doorPointer', this.pointAt(frame, state.act.doorEntity, door.icon, doorPointer));
  }

  private pointAt(frame: UiFrame, entity: number, icon: string, shown: EdgePointer | null): EdgePointer | null {
    if (entity === NO_ENTITY) return null;
    const { place, onScreen } = this;
    const { Body } = frame.run.components;
    const { motor } = frame.run.player;
    place.x = Body.x[entity];
    place.y = Body.y[entity] + Body.radius[entity];
    place.z = Body.z[entity];
    frame.project(place, onScreen);
    const distance = Math.round(length2(place.x - motor.x, place.z - motor.z));
    const isInPicture = !onScreen.isBehind && Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y)) < IN_PICTURE_SHARE;
    if (isInPicture && distance < IN_SIGHT_DISTANCE) return null;
    // Headings grow anticlockwise as the player sees them.
    const turn = wrapAngle(frame.cameraHeading - headingOf(place.x - motor.x, place.z - motor.z));
    const angleDegrees = Math.round((turn / TAU) * 360);
    return shown?.angleDegrees === angleDegrees && shown.distance === distance
      ? shown
      : { icon, angleDegrees, distance };
  }
}
