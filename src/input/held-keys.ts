import { codeOfButton, isComposingText, isForBrowser } from './key-events';

/** Which keys and mouse buttons are down. A key-up can go missing in several ways, and none may leave a key stuck. */
export class HeldKeys {
  private readonly codes = new Set<string>();

  constructor(window: Window) {
    const releaseAll = (): void => this.codes.clear();
    window.addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
    window.addEventListener('keyup', (event) => this.keyUp(event), { capture: true });
    window.addEventListener('mousedown', (event) => this.codes.add(codeOfButton(event)));
    window.addEventListener('mouseup', (event) => this.codes.delete(codeOfButton(event)));
    window.addEventListener('contextmenu', (event) => event.defaultPrevented || releaseAll());
    window.addEventListener('blur', releaseAll);
  }

  level(code: string): number {
    return Number(this.codes.has(code));
  }

  private keyDown(event: KeyboardEvent): void {
    if (!isForBrowser(event) && !isComposingText(event)) this.codes.add(event.code);
  }

  private keyUp({ code, key, shiftKey }: KeyboardEvent): void {
    this.codes.delete(code);
    // macOS sends no key-up for whatever is let go while Command is down.
    if (key === 'Meta') this.codes.clear();
    // With both Shifts down, Windows sends a key-up for the last one only.
    if (key === 'Shift' && !shiftKey) for (const shift of ['ShiftLeft', 'ShiftRight']) this.codes.delete(shift);
  }
}
