import type { StoreApi } from 'zustand/vanilla';
import type { Action, BindingSet } from './bindings';

export type DeviceKind = 'keyboard' | 'pad';

/** What a prompt can name. */
export type Control = Action | 'move' | 'look';

/** The label of a control that has no binding. */
export const UNBOUND = 'Not set';

/** What is printed on each control of the device last used, such as `E`, `Space` or `Left stick`. */
export interface Glyphs {
  device: DeviceKind;
  labels: Record<Control, string>;
}

export interface DeviceFacts {
  /** The binding set of the active pad. Undefined with no pad. */
  padSet: Exclude<BindingSet, 'keys'> | undefined;
  lastUsed: DeviceKind;
}

/** What the rebinding screen needs from the input layer, which it may not import. */
export interface InputDevices {
  readonly devices: Omit<StoreApi<DeviceFacts>, 'setState'>;
  nameOf(set: BindingSet, control: string): string;
  /**
   * Captures the next press, so that the game and the menus do not get it. Undefined if the player cancelled.
   * Returns a function that stops listening.
   */
  listen(set: BindingSet, onPress: (control: string | undefined) => void): () => void;
}
