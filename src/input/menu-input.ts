import type { MenuDirection, MenuIntent } from '../core/menu-intent';
import { type Action, type Bindings, defaultBindings } from '../settings/bindings';
import { actionOf } from './bound-actions';
import { isTextField } from './key-events';
import type { Pad } from './pad';

const DIRECTION_OF_ACTION: Partial<Record<Action, MenuDirection>> = {
  forward: 'up',
  back: 'down',
  left: 'left',
  right: 'right',
};

/** Menus answer to the default controls as well as the player's own, so that no rebinding can lock anybody out. */
const DEFAULT_KEYS = defaultBindings('keys');
const DEFAULT_PAD = defaultBindings('pad');
const INTENT_OF_BUTTON: Partial<Record<string, MenuIntent>> = {
  button0: 'confirm',
  button1: 'back',
  button4: 'previous-tab',
  button5: 'next-tab',
};

const FIRST_REPEAT_SECONDS = 0.38;
const REPEAT_SECONDS = 0.09;
/** One slow frame must not count as a long hold. */
const LONGEST_STEP_SECONDS = 0.05;

/** Turns presses into menu intents. Enter and Space are left to the browser, which clicks the focused button. */
export class MenuInput {
  /** Only a key that went down in this menu may repeat or click in it. */
  private readonly ownKeys = new Set<string>();
  private repeating: { pad: Pad; control: string; direction: MenuDirection } | undefined;
  private secondsToRepeat = 0;

  constructor(private readonly emit: (intent: MenuIntent) => void) {}

  /** True if the key means something in menus. */
  keyDown(event: KeyboardEvent, bindings: Bindings): boolean {
    const { code, repeat } = event;
    if (!repeat) this.ownKeys.add(code);
    if (isForTextField(event)) return true;
    const isButtonKey = code === 'Space' || code.endsWith('Enter');
    const direction = isButtonKey || code === 'Tab' ? undefined : directionOf(code, DEFAULT_KEYS, bindings);
    const mayRepeat = !isButtonKey && code !== 'Escape' && this.ownKeys.has(code);
    if (direction || (repeat && !mayRepeat)) event.preventDefault();
    if (repeat && !mayRepeat) return true;
    if (direction) this.emit(direction);
    else if (code === 'Escape') this.emit('back');
    return isButtonKey || code === 'Tab' || code === 'Escape' || direction !== undefined;
  }

  /** Space clicks as it comes up. */
  keyUp(event: KeyboardEvent): void {
    if (!this.ownKeys.delete(event.code)) event.preventDefault();
  }

  /** True if the control means something in menus. */
  padPress(pad: Pad, control: string, bindings: Bindings): boolean {
    const intent = INTENT_OF_BUTTON[control];
    const direction = directionOf(control, pad.isStandard ? DEFAULT_PAD : bindings, bindings);
    const isSecondHalfOfDiagonal = control.startsWith('axis') && this.repeating?.pad.isDown(this.repeating.control);
    if (intent) this.emit(intent);
    else if (direction && !isSecondHalfOfDiagonal) {
      this.repeating = { pad, control, direction };
      this.secondsToRepeat = FIRST_REPEAT_SECONDS;
      this.emit(direction);
    }
    return (intent ?? direction) !== undefined;
  }

  /** Repeats a direction held on the pad. Keys repeat at the rate that the player's system sets. */
  update(deltaSeconds: number, activePad: Pad | undefined): void {
    const { repeating } = this;
    if (!repeating) return;
    if (repeating.pad !== activePad || !activePad.isDown(repeating.control)) {
      this.repeating = undefined;
      return;
    }
    this.secondsToRepeat -= Math.min(deltaSeconds, LONGEST_STEP_SECONDS);
    if (this.secondsToRepeat > 0) return;
    this.secondsToRepeat += REPEAT_SECONDS;
    this.emit(repeating.direction);
  }

  forgetPresses(): void {
    this.ownKeys.clear();
    this.repeating = undefined;
  }
}

/** Escape, or a pad's east button. */
export function isBackControl(control: string): boolean {
  return control === 'Escape' || INTENT_OF_BUTTON[control] === 'back';
}

function directionOf(control: string, defaults: Bindings, own: Bindings): MenuDirection | undefined {
  const directionIn = (bindings: Bindings): MenuDirection | undefined => {
    const action = actionOf(bindings, control);
    return action && DIRECTION_OF_ACTION[action];
  };
  return directionIn(defaults) ?? directionIn(own);
}

/** A text field keeps every key but those that leave it: Escape, up, down, and left or right at an end. */
function isForTextField({ code, target }: KeyboardEvent): boolean {
  if (!isTextField(target)) return false;
  const { selectionStart, selectionEnd, value } = target;
  if (code === 'ArrowLeft') return selectionEnd !== 0;
  if (code === 'ArrowRight') return selectionStart !== value.length;
  return code !== 'Escape' && code !== 'ArrowUp' && code !== 'ArrowDown';
}
