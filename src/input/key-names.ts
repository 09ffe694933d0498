import { isOtherAlphabet } from '../core/typed-keys';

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

/** The keys whose printed sign depends on the layout. Digits do not, even where they take Shift to type. */
const CHARACTER_KEY = /^(Key|Bracket|Intl|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash)/;

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each physical key of the player's own keyboard. Of two alphabets on a key, it gives the Latin. */
export class KeyNames {
  private layoutSigns: ReadonlyMap<string, string> = new Map();
  private readonly typedSigns = new Map<string, string>();
  private isTypingOtherAlphabet = false;

  /** Only Chromium tells the layout, and not inside a frame. Elsewhere it is learnt from the keys as they are pressed. */
  constructor(
    navigator: Navigator & LayoutSource,
    private readonly onChange: () => void,
  ) {
    navigator.keyboard?.getLayoutMap?.().then(
      (layout) => {
        if (![...layout.values()].some(isOtherAlphabet)) this.layoutSigns = layout;
        onChange();
      },
      () => {},
    );
  }

  learnFrom({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    if (shiftKey || altKey || ctrlKey || metaKey || !CHARACTER_KEY.test(code) || key.length !== 1) return;
    if (/[\p{L}\p{M}]/u.test(key)) this.isTypingOtherAlphabet = isOtherAlphabet(key);
    if (this.isTypingOtherAlphabet) {
      // Such a layout's punctuation misleads too: in Hebrew, W types an apostrophe.
      if (this.typedSigns.size === 0) return;
      this.typedSigns.clear();
    } else {
      if (this.typedSigns.get(code) === key) return;
      this.typedSigns.set(code, key);
    }
    this.onChange();
  }

  nameOf(code: string): string {
    const sign = CHARACTER_KEY.test(code) && (this.typedSigns.get(code) ?? this.layoutSigns.get(code));
    // The capital of a sharp s is two letters, which is not what its key shows.
    if (sign) return sign.toUpperCase().length === 1 ? sign.toUpperCase() : sign;
    return NAMES[code] ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  }
}
