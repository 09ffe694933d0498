// Compact binary data. The reader trusts nothing: its bytes come from files, links and other players.

/** Its message is a clause that names the cause, such as "it is cut off". */
export class BadBytesError extends Error {
  constructor(
    message: string,
    readonly fault: 'damaged' | 'oversized' = 'damaged',
  ) {
    super(message);
  }
}

const GROUP = 128;
/** Seven groups of 7 bits stay exact in a double. */
const MAX_GROUPS = 7;

export class ByteWriter {
  length = 0;
  private view = new DataView(new ArrayBuffer(256));

  /** A whole number from 0 to 2^49, in one byte for each 7 bits. */
  uint(value: number): this {
    this.reserve(MAX_GROUPS);
    let rest = value;
    for (; rest >= GROUP; rest = Math.floor(rest / GROUP)) this.view.setUint8(this.length++, GROUP + (rest % GROUP));
    this.view.setUint8(this.length++, rest);
    return this;
  }

  /** A whole number of either sign. Those near 0 take one byte. */
  int(value: number): this {
    return this.uint(value < 0 ? -2 * value - 1 : 2 * value);
  }

  uint32(value: number): this {
    this.reserve(4).setUint32(this.length, value);
    this.length += 4;
    return this;
  }

  float(value: number): this {
    this.reserve(8).setFloat64(this.length, value);
    this.length += 8;
    return this;
  }

  bytes(value: Uint8Array): this {
    this.uint(value.length);
    new Uint8Array(this.reserve(value.length).buffer).set(value, this.length);
    this.length += value.length;
    return this;
  }

  text(value: string): this {
    return this.bytes(new TextEncoder().encode(value));
  }

  /** A copy of what has been written. The writer starts again. */
  take(): Uint8Array<ArrayBuffer> {
    const written = new Uint8Array(this.view.buffer.slice(0, this.length));
    this.length = 0;
    return written;
  }

  private reserve(count: number): DataView {
    if (this.length + count > this.view.byteLength) {
      const larger = new Uint8Array(2 * (this.length + count));
      larger.set(new Uint8Array(this.view.buffer));
      this.view = new DataView(larger.buffer);
    }
    return this.view;
  }
}

/** Every method throws a BadBytesError for bytes that a ByteWriter could not have written within its limit. */
export class ByteReader {
  private offset = 0;
  private readonly view: DataView;

  constructor(private readonly source: Uint8Array) {
    this.view = new DataView(source.buffer, source.byteOffset, source.byteLength);
  }

  get isAtEnd(): boolean {
    return this.offset === this.source.length;
  }

  uint(max = Infinity): number {
    let value = 0;
    for (let group = 0, scale = 1; group < MAX_GROUPS; group++, scale *= GROUP) {
      const byte = this.source[this.skip(1)];
      value += (byte % GROUP) * scale;
      if (value > max) break;
      if (byte < GROUP) return value;
    }
    throw new BadBytesError('a number in it is out of range');
  }

  int(): number {
    const folded = this.uint();
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  uint32(): number {
    return this.view.getUint32(this.skip(4));
  }

  float(): number {
    return this.view.getFloat64(this.skip(8));
  }

  /** Shares the source's memory. */
  bytes(maxLength = Infinity): Uint8Array {
    const start = this.skip(this.uint(maxLength));
    return this.source.subarray(start, this.offset);
  }

  text(maxBytes = Infinity): string {
    return new TextDecoder().decode(this.bytes(maxBytes));
  }

  /** Returns where the skipped bytes begin. */
  private skip(count: number): number {
    if (this.offset + count > this.source.length) throw new BadBytesError('it is cut off');
    this.offset += count;
    return this.offset - count;
  }
}

/** Fewer than any engine allows as the arguments of one call. */
const CHARACTERS_PER_CALL = 8192;

/** Only letters, digits, `-` and `_`, which a URL and JSON both carry as they are. */
export function toBase64Url(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHARACTERS_PER_CALL)
    binary += String.fromCharCode(...bytes.subarray(start, start + CHARACTERS_PER_CALL));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  if (/[^\w-]/.test(text)) throw new BadBytesError('it holds characters that do not belong in it');
  if (text.length % 4 === 1) throw new BadBytesError('it is cut off');
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
