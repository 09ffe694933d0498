import { type Action, ACTIONS, type Bindings, isOptional } from './bindings';

export type Rebinding =
  | { outcome: 'bound'; bindings: Bindings }
  /** `rival` had the control. It now has the control that was replaced, if there was one that it may take. */
  | { outcome: 'taken'; bindings: Bindings; rival: Action }
  /** The control is all that `rival` has, and there is nothing to give it in return. */
  | { outcome: 'refused'; rival: Action };

/** Puts a control in one of an action's slots. No control ends up doing two things, and only an optional action loses its last. */
export function rebind(bindings: Bindings, action: Action, slot: number, control: string): Rebinding {
  const rival = ACTIONS.find((each) => bindings[each].includes(control));
  if (rival === action) return { outcome: 'bound', bindings };
  const changed = { ...bindings, [action]: bindings[action].toSpliced(slot, 1, control) };
  if (!rival) return { outcome: 'bound', bindings: changed };
  // A key that used to run or jump is still pressed from habit, and must not start skipping cards.
  const replaced = isOptional(rival) && !isOptional(action) ? undefined : bindings[action].at(slot);
  const rivalControls = bindings[rival].flatMap((each) => (each === control ? (replaced ?? []) : each));
  if (rivalControls.length === 0 && !isOptional(rival)) return { outcome: 'refused', rival };
  return { outcome: 'taken', bindings: { ...changed, [rival]: rivalControls }, rival };
}

export function unbind(bindings: Bindings, action: Action, slot: number): Bindings {
  return { ...bindings, [action]: bindings[action].toSpliced(slot, 1) };
}
