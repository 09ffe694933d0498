import { shallow } from 'zustand/vanilla/shallow';
import { factorOf } from '../../content/perk-rules';
import type { ScreenPoint } from '../../core/vectors';
import { isOnHeads, type RunView } from '../../sim/read';
import type { GripView } from '../view-data';
import { roundTo, type StoreUpdate, type UiFrame } from './reader';

/** The call to jump comes this long before the hands begin to hurt. */
const WARNING_SECONDS = 0.6;
/** In u, above the Performer's feet. */
const ANCHOR_HEIGHT = 1.2;
const STEPS = 50;

function stageOf({ content, player }: RunView): GripView['stage'] | undefined {
  const { pinchGrip, entryGrip, seconds } = content.config.tricks.surf;
  const { grip } = player.tricks;
  const isBorne = player.motor.isSurfing || (isOnHeads(player.motor) && grip > 0);
  if (!isBorne) return grip > entryGrip ? 'held' : undefined;
  if (grip >= pinchGrip) return 'pinching';
  return grip >= pinchGrip - (WARNING_SECONDS / seconds) * factorOf(player.stats.rules.grip) ? 'jump' : 'riding';
}

export function readGrip({ run, project }: UiFrame, ui: StoreUpdate): void {
  const stage = stageOf(run);
  if (!stage) return ui.set('grip', null);
  const { motor, tricks } = run.player;
  const place: ScreenPoint = { x: 0, y: 0, isBehind: false };
  project({ x: motor.x, y: motor.y + ANCHOR_HEIGHT, z: motor.z }, place);
  const grip = { stage, share: roundTo(tricks.grip, STEPS), x: roundTo(place.x, STEPS), y: roundTo(place.y, STEPS) };
  if (!shallow(grip, ui.shown.grip)) ui.set('grip', grip);
}
