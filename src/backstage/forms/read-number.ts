/** A decimal comma is taken, but "1,000" could be one or a thousand, and is not. */
export function readNumber(text: string): number | undefined {
  const plain = text.trim().replace('\u2212', '-');
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?$/i.test(plain) || /^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain))
    return undefined;
  return Number(plain.replace(',', '.'));
}
