import { type Action, type Bindings, byAction } from '../save/settings/bindings';

export type DeviceKind = 'keyboard' | 'pad';

/** Short names, ready to show in a prompt, of the controls on the device last used. */
export interface Glyphs {
  device: DeviceKind;
  labels: Record<Action | 'move' | 'look', string>;
}

const UNBOUND = 'Not set';

export function glyphsOf(device: DeviceKind, bindings: Bindings, nameOf: (control: string) => string): Glyphs {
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
