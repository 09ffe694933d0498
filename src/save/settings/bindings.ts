// Which control does what. Keys are `KeyboardEvent.code`; a pad's controls are "button0", "axis1-" and so on.
import { z } from 'zod';

/** `unmappedPad` is a pad whose layout the browser does not know, so that its numbers mean nothing in advance. */
export const BINDING_SETS = ['keys', 'pad', 'unmappedPad'] as const;
export type BindingSet = (typeof BINDING_SETS)[number];

interface ActionInfo extends Record<BindingSet, readonly string[]> {
  label: string;
}

/** A new action is a new row. An unmapped pad starts with no look: its further axes may be triggers resting at -1. */
export const ACTION_TABLE = {
  forward: { label: 'Run forward', keys: ['KeyW', 'ArrowUp'], pad: ['axis1-', 'button12'], unmappedPad: ['axis1-'] },
  back: { label: 'Run back', keys: ['KeyS', 'ArrowDown'], pad: ['axis1+', 'button13'], unmappedPad: ['axis1+'] },
  left: { label: 'Run left', keys: ['KeyA', 'ArrowLeft'], pad: ['axis0-', 'button14'], unmappedPad: ['axis0-'] },
  right: { label: 'Run right', keys: ['KeyD', 'ArrowRight'], pad: ['axis0+', 'button15'], unmappedPad: ['axis0+'] },
  jump: { label: 'Jump', keys: ['Space'], pad: ['button0'], unmappedPad: ['button0'] },
  slide: { label: 'Slide', keys: ['ShiftLeft', 'ShiftRight'], pad: ['button1'], unmappedPad: ['button1'] },
  interact: { label: 'Interact', keys: ['KeyE'], pad: ['button2'], unmappedPad: ['button2'] },
  map: { label: 'Map', keys: ['Tab', 'KeyM'], pad: ['button8'], unmappedPad: ['button8'] },
  pause: { label: 'Pause', keys: ['Escape', 'KeyP'], pad: ['button9'], unmappedPad: ['button9'] },
  lookUp: { label: 'Look up', keys: ['KeyI'], pad: ['axis3-'], unmappedPad: [] },
  lookDown: { label: 'Look down', keys: ['KeyK'], pad: ['axis3+'], unmappedPad: [] },
  lookLeft: { label: 'Look left', keys: ['KeyJ'], pad: ['axis2-'], unmappedPad: [] },
  lookRight: { label: 'Look right', keys: ['KeyL'], pad: ['axis2+'], unmappedPad: [] },
} satisfies Record<string, ActionInfo>;

export type Action = keyof typeof ACTION_TABLE;
export const ACTIONS = Object.keys(ACTION_TABLE) as readonly Action[];
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const SLOTS_PER_ACTION = 2;

/** The browser frees the mouse on Escape whatever a page wants, so this one binding cannot change. */
export const FIXED_KEY = { control: 'Escape', action: 'pause' } as const;

function isPadControl(control: string): boolean {
  return /^(button\d{1,2}|axis\d{1,2}[+-])$/.test(control);
}

/** Why the control cannot be bound, if it cannot. */
export function objectionTo(set: BindingSet, action: Action, control: string): string | undefined {
  if (set !== 'keys') return isPadControl(control) ? undefined : 'That is not a control of a gamepad.';
  if (/^(Control|Meta|OS|Alt)/.test(control)) {
    return 'Ctrl, Alt and the system key make shortcuts: Ctrl+W would close the tab mid-run.';
  }
  if (/^F\d+$/.test(control)) return 'The function keys belong to the browser.';
  if (control === FIXED_KEY.control && action !== FIXED_KEY.action) return 'Escape always pauses.';
  return /^[A-Z]\w{1,24}$/.test(control) && control !== 'Unidentified'
    ? undefined
    : 'The browser cannot name that key.';
}

export function byAction<Value>(valueOf: (action: Action) => Value): Record<Action, Value> {
  return Object.fromEntries(ACTIONS.map((action) => [action, valueOf(action)])) as Record<Action, Value>;
}

export function defaultBindings(set: BindingSet): Bindings {
  return byAction((action) => ACTION_TABLE[action][set]);
}

const storedControls = z.array(z.string()).max(SLOTS_PER_ACTION);

/**
 * An action that is damaged, or newer than the stored record, takes those of its defaults that the player has not
 * given to something else. No control ever does two things.
 */
export function readBindings(set: BindingSet, stored: Record<string, unknown>): Bindings {
  const taken = new Set<string>();
  const claim = (controls: readonly string[]): string[] =>
    controls.filter((control) => !taken.has(control) && taken.add(control));
  const chosen = byAction((action) => {
    const controls = storedControls.safeParse(stored[action]).data;
    if (!controls || controls.some((control) => objectionTo(set, action, control))) return undefined;
    const lacksFixedKey = set === 'keys' && action === FIXED_KEY.action && !controls.includes(FIXED_KEY.control);
    return lacksFixedKey ? undefined : claim(controls);
  });
  return byAction((action) => chosen[action] ?? claim(ACTION_TABLE[action][set]));
}
