import { type Action, ACTIONS, type Bindings } from '../settings/bindings';
import type { Settings } from '../settings/settings';
import type { Pad } from './pad';

export function actionOf(bindings: Bindings, control: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(control));
}

export function bindingsOfPad(settings: Settings, pad: Pad): Bindings {
  return pad.isStandard ? settings.padBindings : settings.unmappedPadBindings;
}

/** How far an action is pressed, from 0 to 1, given the level of each control. */
export function levelOf(controls: readonly string[], source: { level(control: string): number }): number {
  let level = 0;
  for (let slot = 0; slot < controls.length; slot++) level = Math.max(level, source.level(controls[slot]));
  return level;
}
