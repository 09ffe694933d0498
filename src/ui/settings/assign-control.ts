import {
  type Action,
  ACTION_TABLE,
  type Bindings,
  type BindingSet,
  isOptional,
  objectionTo,
} from '../../settings/bindings';
import { rebind, unbind } from '../../settings/rebind';
import type { StatusMessage } from '../status-message';

export interface Slot {
  action: Action;
  index: number;
}

export interface Assignment extends StatusMessage {
  /** Undefined if nothing changes. */
  bindings?: Bindings;
}

/** The new bindings after a control is pressed for a slot, and the status to show. */
export function assignControl(
  set: BindingSet,
  bindings: Bindings,
  { action, index }: Slot,
  control: string,
  nameOf: (control: string) => string,
): Assignment {
  const objection = objectionTo(set, action, control);
  if (objection) return { message: objection, isWarning: true };
  const name = nameOf(control);
  const label = ACTION_TABLE[action].label;
  const own = bindings[action];
  if (own[index] === control && (own.length > 1 || isOptional(action))) {
    return { bindings: unbind(bindings, action, index), message: `${name} is taken off ${label}.`, isWarning: false };
  }
  if (own.includes(control)) return { message: `${label} already has ${name}.`, isWarning: false };
  const result = rebind(bindings, action, index, control);
  if (result.outcome === 'bound')
    return { bindings: result.bindings, message: `${label} is now ${name}.`, isWarning: false };
  const rival = ACTION_TABLE[result.rival].label;
  if (result.outcome === 'refused') {
    return { message: `${name} is all that ${rival} has. Give ${rival} something else first.`, isWarning: true };
  }
  const left = result.bindings[result.rival].map(nameOf).join(' or ') || 'not set';
  return { bindings: result.bindings, message: `${name} belonged to ${rival}, which is now ${left}.`, isWarning: true };
}
