// Puts the parser's findings into words that a non-programmer can act on.
import { type ParseError, printParseErrorCode } from 'jsonc-parser';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'a number is unfinished',
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'there is more text after the closing }',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a closing quote is missing',
};

/** By what a word that is not JSON looks like. The first match counts. */
const ADVICE: [RegExp, string][] = [
  [/^\s/, 'it starts with a special space, as in text copied from a web page; type an ordinary one'],
  [/^```/, 'remove the lines of backticks round the file'],
  [/^#/, 'start a comment with //'],
  [/^(true|false)$/i, 'write true and false in small letters'],
  [/^([-+.%−]|NaN$|Infinity$)/, 'write a plain number, such as 5, -5 or 0.5'],
  [/^/, 'keys and text need straight double quotes'],
];

export function syntaxCause({ error, offset, length }: ParseError, text: string): string {
  const code = printParseErrorCode(error);
  const word = text.slice(offset, offset + Math.min(length, 30));
  if (code === 'InvalidSymbol') return `«${word}» is not JSON: ${ADVICE.find(([look]) => look.test(word))![1]}`;
  if (code === 'PropertyNameExpected' && /^\d,\d/.test(text.slice(offset - 2, offset + 1))) {
    return 'write decimals with a point, such as 0.5';
  }
  return CAUSES[code] ?? 'this text holds a character that JSON does not allow';
}
