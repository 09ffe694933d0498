// What a key or mouse event is, and whom it is for.
import { isForInputMethod } from '../core/typed-keys';

/** Mouse buttons are bound like keys. */
export function codeOfButton(event: MouseEvent): string {
  return `Mouse${event.button}`;
}

/** A press that is meant for the browser or the system. */
export function isForBrowser(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.code);
}

export function isTextField(target: EventTarget | null): target is HTMLInputElement {
  return typeof (target as Partial<HTMLInputElement> | null)?.selectionStart === 'number';
}

/** Outside a text field nothing is composed, so there an input method that is switched on takes no key. */
export function isComposingText(event: KeyboardEvent): boolean {
  return isTextField(event.target) && isForInputMethod(event);
}
