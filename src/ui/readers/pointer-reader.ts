import { shallow } from 'zustand/vanilla/shallow';
import { length2 } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { billedHeadliner, findElite, isLightHeld, latestTrialOf, NO_ENTITY, rewardOf, zoneOf } from '../../sim/read';
import { ICONS } from '../icons';
import type { EdgePointer, PointerName } from '../view-data';
import { degreesOfHeading, degreesToward, isInPicture } from './bearings';
import type { Reader, StoreUpdate, UiFrame } from './reader';

/** In u. Anything farther may be hidden by scenery, and is pointed at even when it is straight ahead. */
const IN_SIGHT_DISTANCE = 30;
/** Each warning stays for this long after what it warned of has begun. */
const SHOWTIME_LINGER_SECONDS = 2;
const SURGE_LINGER_SECONDS = 0.8;

export class PointerReader implements Reader {
  private showtimeSecondsLeft = 0;
  private surgeSecondsLeft = 0;
  private surgePlace: Point3 = { x: 0, y: 0, z: 0 };

  read(frame: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    const { content, state } = frame.run;
    this.followWarnings(frame, playedSeconds);
    const show = (name: PointerName, pointer: EdgePointer | null): void => {
      if (!shallow(pointer, ui.shown[name])) ui.set(name, pointer);
    };
    const headliner = content.headliners.get(billedHeadliner(frame.run));
    show('headlinerPointer', pointAt(frame, state.act.headlinerEntity, headliner.icon));
    show(
      'doorPointer',
      pointAt(
        frame,
        state.act.doors[state.act.doors.length >> 1] ?? NO_ENTITY,
        content.rewards.get(content.config.run.door).icon,
      ),
    );
    show('zonePointer', pointAtZone(frame));
    show('trialPointer', pointAtTrial(frame));
    const isSurgeUnseen = this.surgeSecondsLeft > 0 && !isInPicture(frame, this.surgePlace);
    show('surgePointer', isSurgeUnseen ? warning(ICONS.surge, degreesToward(frame, this.surgePlace)) : null);
    const showtimeDegrees = degreesOfHeading(frame, state.act.showtimeHeading);
    show('showtimePointer', this.showtimeSecondsLeft > 0 ? warning(ICONS.showtime, showtimeDegrees) : null);
  }

  private followWarnings({ run: { content, events, player } }: UiFrame, playedSeconds: number): void {
    const { run, crowd } = content.config;
    this.showtimeSecondsLeft -= playedSeconds;
    this.surgeSecondsLeft -= playedSeconds;
    for (const event of events) {
      // A ring comes from every side.
      if ((event.type === 'showtime-warning' || event.type === 'showtime') && event.formation !== 'ring') {
        this.showtimeSecondsLeft =
          SHOWTIME_LINGER_SECONDS + (event.type === 'showtime' ? 0 : run.showtimeWarningSeconds);
      } else if (event.type === 'surge-warning' && event.owner === player.index) {
        this.surgeSecondsLeft = crowd.surge.warningSeconds + SURGE_LINGER_SECONDS;
        this.surgePlace = { x: event.x, y: event.y, z: event.z };
      }
    }
  }
}

function warning(icon: string, angleDegrees: number): EdgePointer {
  return { icon, angleDegrees, distance: null };
}

function pointAtZone(frame: UiFrame): EdgePointer | null {
  const { house, player } = frame.run;
  const zone = zoneOf(frame.run);
  const distance = zone ? Math.ceil(length2(zone.x - player.motor.x, zone.z - player.motor.z) - zone.radius) : 0;
  if (!zone || distance <= 0) return null;
  const { icon } = house.rules.find((rule) => rule.zone)!;
  return { icon, angleDegrees: degreesToward(frame, zone), distance };
}

/** To the first challenger still standing, or back to a circle that the player has left. */
function pointAtTrial(frame: UiFrame): EdgePointer | null {
  const { run } = frame;
  const running = latestTrialOf(run, run.player);
  if (!running) return null;
  const { icon, payout } = rewardOf(run, running.entity);
  if (running.eliteSerials.length > 0) return pointAt(frame, findElite(run, running.eliteSerials[0]), icon);
  if (payout.type !== 'sideshow' || payout.trial.type !== 'spotlight') return null;
  return isLightHeld(run, running.entity, payout.trial) ? null : pointAt(frame, running.entity, icon);
}

function pointAt(frame: UiFrame, entity: number, icon: string): EdgePointer | null {
  if (entity === NO_ENTITY) return null;
  const { Body } = frame.run.components;
  const { motor } = frame.run.player;
  const place = { x: Body.x[entity], y: Body.y[entity] + Body.radius[entity], z: Body.z[entity] };
  const distance = Math.round(length2(place.x - motor.x, place.z - motor.z));
  if (distance < IN_SIGHT_DISTANCE && isInPicture(frame, place)) return null;
  return { icon, angleDegrees: degreesToward(frame, place), distance };
}
