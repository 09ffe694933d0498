// Bytes as short text, for a URL's fragment or a field of JSON.
import { BadBytesError, fromBase64Url, toBase64Url } from './bytes';

/** Unpacking multiplies a piece by a thousand at most, so this bounds how far it can run past its limit. */
const PIECE_BYTES = 4096;

function streamOf(bytes: Uint8Array): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(new Uint8Array(bytes.subarray(offset, (offset += PIECE_BYTES))));
    },
  });
}

/** In the zlib format, whose checksum shows up any damage. */
export async function deflate(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(
    await new Response(streamOf(bytes).pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
  );
}

/** Stops as soon as the result passes `maxBytes`. Throws a BadBytesError. */
export async function inflate(bytes: Uint8Array, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const reader = streamOf(bytes).pipeThrough(new DecompressionStream('deflate')).getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; length <= maxBytes;) {
    const { value } = await reader.read().catch(() => {
      throw new BadBytesError('it has been altered or cut short');
    });
    if (!value) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    length += value.length;
  }
  await reader.cancel().catch(() => undefined);
  throw new BadBytesError(`it unpacks to more than the limit of ${maxBytes.toLocaleString('en')} bytes`, 'oversized');
}

export async function packText(bytes: Uint8Array): Promise<string> {
  return toBase64Url(await deflate(bytes));
}

/** Throws a BadBytesError. */
export async function unpackText(text: string, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  return inflate(fromBase64Url(text), maxBytes);
}

/** The packed text of a fragment `#name=text`, less the line breaks and closing punctuation that a message adds. */
export function readFragment(hash: string, name: string): string | undefined {
  const text = new URLSearchParams(hash.replace(/^#/, '')).get(name)?.replace(/\s/g, '');
  let end = text?.length ?? 0;
  while (end > 0 && `.,;:!?'">)]`.includes(text![end - 1])) end--;
  return text?.slice(0, end);
}
