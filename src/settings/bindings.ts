// Which control does what. Keys are `KeyboardEvent.code`; a pad's controls are "button0", "axis1-" and so on.
import { z } from 'zod';

/** `unmappedPad` is a pad whose layout the browser does not know, so that its numbers mean nothing in advance. */
export const BINDING_SETS = ['keys', 'pad', 'unmappedPad'] as const;
export type BindingSet = (typeof BINDING_SETS)[number];

interface ActionInfo extends Record<BindingSet, readonly string[]> {
  label: string;
}

/** Each presses a button of the level-up screen. The button works without it, so a shortcut may have no control. */
const SHORTCUT_TABLE = {
  card1: { label: 'Pick card 1', keys: ['Digit1'], pad: [], unmappedPad: [] },
  card2: { label: 'Pick card 2', keys: ['Digit2'], pad: [], unmappedPad: [] },
  card3: { label: 'Pick card 3', keys: ['Digit3'], pad: [], unmappedPad: [] },
  card4: { label: 'Pick card 4', keys: ['Digit4'], pad: [], unmappedPad: [] },
  reroll: { label: 'Reroll', keys: ['KeyR'], pad: [], unmappedPad: [] },
  skip: { label: 'Skip', keys: ['KeyX'], pad: [], unmappedPad: [] },
  banish: { label: 'Banish', keys: ['KeyB'], pad: [], unmappedPad: [] },
} satisfies Record<string, ActionInfo>;

/** These matter only in a troupe, so they too may have no control. The wheel and a click also work the tray. */
const TROUPE_TABLE = {
  ping: { label: 'Ping', keys: ['KeyG', 'Mouse1'], pad: ['button11'], unmappedPad: [] },
  trayPrevious: { label: 'Tray: up', keys: [], pad: ['button4'], unmappedPad: ['button4'] },
  trayNext: { label: 'Tray: down', keys: ['KeyV'], pad: ['button5'], unmappedPad: ['button5'] },
  trayPick: { label: 'Tray: take', keys: [], pad: ['button3'], unmappedPad: ['button3'] },
} satisfies Record<string, ActionInfo>;

/** A new action is a new row. An unmapped pad starts with no look: its further axes may be triggers resting at -1. */
export const ACTION_TABLE = {
  forward: { label: 'Run forward', keys: ['KeyW', 'ArrowUp'], pad: ['axis1-', 'button12'], unmappedPad: ['axis1-'] },
  back: { label: 'Run back', keys: ['KeyS', 'ArrowDown'], pad: ['axis1+', 'button13'], unmappedPad: ['axis1+'] },
  left: { label: 'Run left', keys: ['KeyA', 'ArrowLeft'], pad: ['axis0-', 'button14'], unmappedPad: ['axis0-'] },
  right: { label: 'Run right', keys: ['KeyD', 'ArrowRight'], pad: ['axis0+', 'button15'], unmappedPad: ['axis0+'] },
  jump: { label: 'Jump', keys: ['Space'], pad: ['button0'], unmappedPad: ['button0'] },
  slide: { label: 'Slide', keys: ['ShiftLeft', 'ShiftRight', 'KeyC'], pad: ['button1'], unmappedPad: ['button1'] },
  interact: { label: 'Interact', keys: ['KeyE'], pad: ['button2'], unmappedPad: ['button2'] },
  map: { label: 'Map', keys: ['Tab', 'KeyM'], pad: ['button8'], unmappedPad: ['button8'] },
  pause: { label: 'Pause', keys: ['Escape', 'KeyP'], pad: ['button9'], unmappedPad: ['button9'] },
  lookUp: { label: 'Look up', keys: ['KeyI'], pad: ['axis3-'], unmappedPad: [] },
  lookDown: { label: 'Look down', keys: ['KeyK'], pad: ['axis3+'], unmappedPad: [] },
  lookLeft: { label: 'Look left', keys: ['KeyJ'], pad: ['axis2-'], unmappedPad: [] },
  lookRight: { label: 'Look right', keys: ['KeyL'], pad: ['axis2+'], unmappedPad: [] },
  ...SHORTCUT_TABLE,
  ...TROUPE_TABLE,
} satisfies Record<string, ActionInfo>;

export type Action = keyof typeof ACTION_TABLE;
export const ACTIONS = Object.keys(ACTION_TABLE) as readonly Action[];
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export type Shortcut = keyof typeof SHORTCUT_TABLE;

export function isShortcut(action: Action): action is Shortcut {
  return action in SHORTCUT_TABLE;
}

export function isOptional(action: Action): boolean {
  return isShortcut(action) || action in TROUPE_TABLE;
}

export type TrayPress = Shortcut | Exclude<keyof typeof TROUPE_TABLE, 'ping'>;

export function isTrayPress(action: Action): action is TrayPress {
  return isOptional(action) && action !== 'ping';
}

export const RUN_ACTIONS: readonly Action[] = ['forward', 'back', 'left', 'right'];

export const SLOTS_PER_ACTION: Record<BindingSet, number> = { keys: 3, pad: 2, unmappedPad: 2 };

/** The browser frees the mouse on Escape whatever a page wants, so this one binding cannot change. */
export const FIXED_KEY = { control: 'Escape', action: 'pause' } as const;

function isPadControl(control: string): boolean {
  return /^(button\d{1,2}|axis\d{1,2}[+-])$/.test(control);
}

/** Menus answer to these whatever the bindings are. */
function isMenuControl(set: BindingSet, control: string): boolean {
  return (
    /^((Numpad)?Enter|Space|Tab|button[0145])$/.test(control) ||
    RUN_ACTIONS.some((action) => defaultBindings(set)[action].includes(control))
  );
}

/** Why the control cannot be bound, if it cannot. */
export function objectionTo(set: BindingSet, action: Action, control: string): string | undefined {
  if (isShortcut(action) && isMenuControl(set, control)) return 'The level-up screen needs that to move and choose.';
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

/** Bindings from before there were shortcuts also date from before C slid. A Slide left at its default gains it. */
function hasFirstDefaultSlide(stored: Record<string, unknown>): boolean {
  return !('reroll' in stored) && JSON.stringify(stored.slide) === '["ShiftLeft","ShiftRight"]';
}

/**
 * An action that is damaged, or newer than the stored record, takes those of its defaults that the player has not
 * given to something else. No control ever does two things.
 */
export function readBindings(set: BindingSet, stored: Record<string, unknown>): Bindings {
  const storedControls = z.array(z.string()).max(SLOTS_PER_ACTION[set]);
  const taken = new Set<string>();
  const claim = (controls: readonly string[]): string[] =>
    controls.filter((control) => !taken.has(control) && taken.add(control));
  const chosen = byAction((action) => {
    if (action === 'slide' && hasFirstDefaultSlide(stored)) return undefined;
    const controls = storedControls.safeParse(stored[action]).data;
    if (!controls || controls.some((control) => objectionTo(set, action, control))) return undefined;
    const lacksFixedKey = set === 'keys' && action === FIXED_KEY.action && !controls.includes(FIXED_KEY.control);
    return lacksFixedKey ? undefined : claim(controls);
  });
  return byAction((action) => chosen[action] ?? claim(ACTION_TABLE[action][set]));
}
