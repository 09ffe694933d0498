/** Which keys and mouse buttons are down. A key-up can go missing in several ways, and none may leave a key stuck. */
export class HeldKeys {
  private readonly codes = new Set<string>();

  constructor(window: Window) {
    const releaseAll = (): void => this.codes.clear();
    window.addEventListener('keydown', (event) => isShortcut(event) || this.codes.add(event.code), { capture: true });
    window.addEventListener(
      'keyup',
      // macOS sends no key-up for whatever is let go while Command is down.
      (event) => (event.key === 'Meta' ? releaseAll() : this.codes.delete(event.code)),
      { capture: true },
    );
    window.addEventListener('mousedown', (event) => this.codes.add(codeOfButton(event)));
    window.addEventListener('mouseup', (event) => this.codes.delete(codeOfButton(event)));
    window.addEventListener('contextmenu', (event) => event.defaultPrevented || releaseAll());
    window.addEventListener('blur', releaseAll);
  }

  level(code: string): number {
    return Number(this.codes.has(code));
  }
}

/** Mouse buttons are bound like keys. */
export function codeOfButton(event: MouseEvent): string {
  return `Mouse${event.button}`;
}

/** A press that is meant for the browser or the system. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.code);
}
