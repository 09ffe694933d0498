import { type Action, ACTIONS, type Bindings } from './bindings';

export type Rebinding =
  | { outcome: 'bound'; bindings: Bindings }
  /** `rival` had the control. It now has the control that was replaced, if there was one. */
  | { outcome: 'taken'; bindings: Bindings; rival: Action }
  /** The control is all that `rival` has, and there is nothing to give it in return. */
  | { outcome: 'refused'; rival: Action };

/** Puts a control in one of an action's slots. No control ends up doing two things, and no action loses its last. */
export function rebind(bindings: Bindings, action: Action, slot: number, control: string): Rebinding {
  const rival = ACTIONS.find((each) => bindings[each].includes(control));
  if (rival === action) return { outcome: 'bound', bindings };
  const replaced = bindings[action].at(slot);
  const changed = { ...bindings, [action]: bindings[action].toSpliced(slot, 1, control) };
  if (!rival) return { outcome: 'bound', bindings: changed };
  const rivalControls = bindings[rival].flatMap((each) => (each === control ? (replaced ?? []) : each));
  if (rivalControls.length === 0) return { outcome: 'refused', rival };
  return { outcome: 'taken', bindings: { ...changed, [rival]: rivalControls }, rival };
}

export function unbind(bindings: Bindings, action: Action, slot: number): Bindings {
  return { ...bindings, [action]: bindings[action].toSpliced(slot, 1) };
}
