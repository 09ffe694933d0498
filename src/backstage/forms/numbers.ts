import { clamp } from '../../core/maths';

export interface Scale {
  /** From 0 to 1 along the slider. */
  shareOf(value: number): number;
  valueOf(share: number): number;
}

/** Even over a narrow range and logarithmic over a wide one, so that 5 can be found between 1 and 10,000. */
export function createScale({ min, max, isWhole }: { min: number; max: number; isWhole: boolean }): Scale {
  const knee = min > 0 ? min * 5 : Math.min(5, Math.max(-min, max));
  const bend = (value: number): number => Math.asinh(value / knee);
  const [low, span] = [bend(min), bend(max) - bend(min)];
  return {
    shareOf: (value) => (bend(value) - low) / span,
    valueOf(share) {
      const exact = Math.sinh(low + share * span) * knee;
      return clamp(isWhole && exact < 1000 ? Math.round(exact) : Number(exact.toPrecision(2)), min, max);
    },
  };
}

/** Thousands that are set apart in a way that cannot be a decimal mark, or by a mark that another one follows. */
const GROUPED = [
  /^[-+]?\d{1,3}(?<mark>[ '’_])\d{3}(\k<mark>\d{3})*([.,]\d*)?$/,
  /^[-+]?[1-9]\d{0,2}(?<mark>[.,])\d{3}(\k<mark>\d{3})+$/,
  /^[-+]?[1-9]\d{0,2}(?<mark>[.,])\d{3}(\k<mark>\d{3})*(?!\k<mark>)[.,]\d*$/,
];
const ONE_GROUP = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const PLAIN = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?$/i;

/** A number as people type it, with a decimal point or comma and with thousands set apart, or why it is not one. */
export function readNumber(text: string, isWhole = false): { number: number } | { refusal: string } {
  const typed = text.normalize('NFKC').trim().replace('\u2212', '-');
  const shown = `“${typed.slice(0, 24)}”`;
  if (ONE_GROUP.test(typed)) {
    const thousands = Number(typed.replace(/[.,]/, ''));
    if (isWhole) return { number: thousands };
    if (typed.includes(','))
      return { refusal: `${shown} could be ${thousands} or ${thousands / 1000}. Type the one that you mean.` };
  }
  const mark = GROUPED.map((pattern) => pattern.exec(typed)?.groups?.mark).find(Boolean);
  const plain = mark ? typed.replaceAll(mark, '') : typed;
  if (PLAIN.test(plain)) return { number: Number(plain.replace(',', '.')) };
  return { refusal: typed ? `${shown} is not a number, such as 12 or 0.5.` : 'It needs a number.' };
}
