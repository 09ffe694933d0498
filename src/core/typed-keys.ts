// What a key event means to somebody who types in another script.

/** Browsers give this code to a key that an input method has taken. */
const INPUT_METHOD_KEY_CODE = 229;

/** The key chooses, confirms or cancels composed text. Safari ends the composition before it reports the last key. */
export function isForInputMethod(event: { isComposing: boolean; keyCode: number }): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

/** A letter or vowel sign of an alphabet other than the Latin. */
export function isOtherAlphabet(sign: string): boolean {
  return /^(?!\p{Script=Latin})[\p{Lu}\p{Ll}\p{Lo}\p{M}]/u.test(sign);
}

const SIGN_OF_CODE: Partial<Record<string, string>> = { Comma: ',', Period: '.' };

/** The sign for a shortcut to match, in lower case. Keyboards for other alphabets also carry the US signs. */
export function shortcutSignOf({ key, code }: { key: string; code: string }): string {
  return (isOtherAlphabet(key) ? (SIGN_OF_CODE[code] ?? code.replace(/^Key/, '')) : key).toLowerCase();
}
