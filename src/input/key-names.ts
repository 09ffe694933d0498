const NAMES: Partial<Record<string, string>> = {
  Escape: 'Esc',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
};

/** The keys whose printed sign depends on the layout. */
const CHARACTER_KEY = /^(Key|Digit|Bracket|Intl|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)/;

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each physical key of the player's own keyboard. */
export class KeyNames {
  private readonly signs = new Map<string, string>();

  /** Only Chromium tells the layout, and not inside a frame. Elsewhere it is learnt from the keys as they are pressed. */
  constructor(
    navigator: Navigator & LayoutSource,
    private readonly onChange: () => void,
  ) {
    navigator.keyboard?.getLayoutMap?.().then(
      (layout) => layout.forEach((sign, code) => this.learn(code, sign)),
      () => {},
    );
  }

  learnFrom(event: KeyboardEvent): void {
    if (!event.shiftKey && !event.altKey) this.learn(event.code, event.key);
  }

  nameOf(code: string): string {
    return (
      NAMES[code] ?? this.signs.get(code) ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
    );
  }

  private learn(code: string, sign: string): void {
    if (sign.length !== 1 || !CHARACTER_KEY.test(code)) return;
    // The capital of a sharp s is two letters, which is not what its key shows.
    const printed = sign.toUpperCase().length === 1 ? sign.toUpperCase() : sign;
    if (this.signs.get(code) === printed) return;
    this.signs.set(code, printed);
    this.onChange();
  }
}
