import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Bindings, type BindingSet, byAction } from '../settings/bindings';
import { type DeviceFacts, type DeviceKind, type Glyphs, type InputDevices, UNBOUND } from '../settings/input-devices';
import type { SettingsStore } from '../settings/settings-store';
import { bindingsOfPad } from './bound-actions';
import { KeyNames } from './key-names';
import type { Pad } from './pad';
import { familyOf, nameOfPadControl } from './pad-names';

function glyphsOf(device: DeviceKind, bindings: Bindings, nameOf: (control: string) => string): Glyphs {
  const labels = byAction((action) => (bindings[action].length > 0 ? nameOf(bindings[action][0]) : UNBOUND));
  const move = nameOfFour([labels.forward, labels.left, labels.back, labels.right]);
  const look = nameOfFour([labels.lookUp, labels.lookLeft, labels.lookDown, labels.lookRight]);
  return { device, labels: { ...labels, move, look: device === 'keyboard' ? 'Mouse' : look } };
}

/** Four directions of one stick or d-pad go by its name. */
function nameOfFour(names: readonly string[]): string {
  if (names.every((name) => name.startsWith('Axis'))) return 'Stick';
  const wholes = new Set(names.map((name) => name.replace(/ (up|down|left|right)$/, '')));
  return wholes.size === 1 ? [...wholes][0] : names.join(' ');
}

export interface DeviceState extends DeviceFacts {
  glyphs: Glyphs;
}

/** Tracks the device last used and the names of its controls, and captures a press for rebinding. */
export class ActiveDevice implements InputDevices {
  readonly devices: StoreApi<DeviceState>;
  readonly keyNames: KeyNames;
  lastUsed: DeviceKind = 'keyboard';
  private pad: Pad | undefined;
  private listener: { set: BindingSet; onPress: (control: string | undefined) => void } | undefined;

  constructor(
    navigator: Navigator,
    private readonly settings: SettingsStore,
  ) {
    const publish = (): void => this.devices.setState(this.describe());
    this.keyNames = new KeyNames(navigator, publish);
    this.devices = createStore(() => this.describe());
    settings.subscribe(publish);
  }

  /** With no pad left, the keyboard is all there is. */
  notice(device: DeviceKind, pad: Pad | undefined): void {
    const lastUsed = pad ? device : 'keyboard';
    if (lastUsed === this.lastUsed && pad === this.pad) return;
    this.lastUsed = lastUsed;
    this.pad = pad;
    this.devices.setState(this.describe());
  }

  nameOf(set: BindingSet, control: string): string {
    if (set === 'keys') return this.keyNames.nameOf(control);
    if (set === 'unmappedPad') return nameOfPadControl('unmapped', control);
    return nameOfPadControl(this.pad?.isStandard ? familyOf(this.pad.device) : 'xbox', control);
  }

  listen(set: BindingSet, onPress: (control: string | undefined) => void): () => void {
    const listener = { set, onPress };
    this.listener = listener;
    return () => {
      if (this.listener === listener) this.listener = undefined;
    };
  }

  /** True if rebinding captured the press. Escape, a plain click and any other device cancel it. */
  offerToRebinding(set: BindingSet, control: string): boolean {
    const { listener } = this;
    if (!listener) return false;
    this.listener = undefined;
    listener.onPress(set === listener.set && control !== 'Escape' && control !== 'Mouse0' ? control : undefined);
    return true;
  }

  private describe(): DeviceState {
    const { pad, lastUsed } = this;
    const settings = this.settings.getState();
    const glyphs =
      pad && lastUsed === 'pad'
        ? glyphsOf('pad', bindingsOfPad(settings, pad), (control) => this.nameOf(bindingSetOf(pad), control))
        : glyphsOf('keyboard', settings.keyBindings, (code) => this.keyNames.nameOf(code));
    return { glyphs, lastUsed, padSet: pad && bindingSetOf(pad) };
  }
}

export function bindingSetOf(pad: Pad): Exclude<BindingSet, 'keys'> {
  return pad.isStandard ? 'pad' : 'unmappedPad';
}
