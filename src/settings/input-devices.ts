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
  /** The set that the pad in use goes by; undefined with no pad. */
  padSet: Exclude<BindingSet, 'keys'> | undefined;
  lastUsed: DeviceKind;
}

/** What a screen for rebinding needs from the devices, neither of which knows the other. */
export interface InputDevices {
  readonly devices: Omit<StoreApi<DeviceFacts>, 'setState'>;
  nameOf(set: BindingSet, control: string): string;
  /**
   * Keeps the next press from the game and the menus, and passes it on: undefined if the player backed out.
   * Returns a function that stops listening.
   */
  listen(set: BindingSet, onPress: (control: string | undefined) => void): () => void;
}
