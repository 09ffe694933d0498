import { type DeviceKind, type Glyphs, UNBOUND } from '../settings/input-devices';
import { type Bindings, byAction } from '../settings/bindings';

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
