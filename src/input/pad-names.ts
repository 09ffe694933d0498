export type PadFamily = 'xbox' | 'playstation' | 'nintendo' | 'unmapped';

/** Buttons 0 to 11 of the standard layout, which goes by position: south, east, west, north and so on. */
const BUTTONS = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS'],
  playstation: ['Cross', 'Circle', 'Square', 'Triangle', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', 'Minus', 'Plus', 'LS', 'RS'],
};

const SHARED: Partial<Record<string, string>> = {
  button12: 'D-pad up',
  button13: 'D-pad down',
  button14: 'D-pad left',
  button15: 'D-pad right',
  button16: 'Home',
  'axis0-': 'Left stick left',
  'axis0+': 'Left stick right',
  'axis1-': 'Left stick up',
  'axis1+': 'Left stick down',
  'axis2-': 'Right stick left',
  'axis2+': 'Right stick right',
  'axis3-': 'Right stick up',
  'axis3+': 'Right stick down',
};

/** A pad's id holds its name, and usually its maker's USB number. */
export function familyOf({ id, mapping }: Pick<Gamepad, 'id' | 'mapping'>): PadFamily {
  if (mapping !== 'standard') return 'unmapped';
  if (/(^|vendor: )0?54c|playstation|dualshock|dualsense/i.test(id)) return 'playstation';
  return /(^|vendor: )0?57e|nintendo|joy-con|^pro controller/i.test(id) ? 'nintendo' : 'xbox';
}

export function nameOfPadControl(family: PadFamily, control: string): string {
  const number = Number(/\d+/.exec(control)?.[0]);
  const isButton = control.startsWith('button');
  const plain = isButton ? `Button ${number + 1}` : `Axis ${number + 1} ${control.endsWith('+') ? '+' : '−'}`;
  if (family === 'unmapped') return plain;
  return SHARED[control] ?? (isButton ? BUTTONS[family].at(number) : undefined) ?? plain;
}
