import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadBytesError, ByteReader, ByteWriter, fromBase64Url, toBase64Url } from '../../src/core/bytes';
import { inflate, packText, readFragment, unpackText } from '../../src/core/packed-text';

const SEEDED = { seed: 19, numRuns: 60 };

test('what is written is read back, and one byte less is refused', () => {
  const whole = fc.integer({ min: -(2 ** 47), max: 2 ** 47 });
  const row = fc.tuple(whole, fc.nat(), fc.double({ noNaN: true }), fc.string({ unit: 'grapheme' }), fc.uint8Array());
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const writer = new ByteWriter();
      for (const [int, word, float, text, bytes] of rows)
        writer.int(int).uint32(word).float(float).text(text).bytes(bytes);
      const written = writer.take();
      const readAll = (from) => rows.map(() => [from.int(), from.uint32(), from.float(), from.text(), from.bytes()]);
      expect(readAll(new ByteReader(written))).toEqual(rows);
      expect(() => readAll(new ByteReader(written.subarray(0, -1)))).toThrow('it is cut off');
    }),
    SEEDED,
  );
});

test('a number past its limit, or with no end, is refused', () => {
  expect(() => new ByteReader(new ByteWriter().uint(301).take()).uint(300)).toThrow('out of range');
  expect(() => new ByteReader(new Uint8Array(50).fill(255)).uint()).toThrow('out of range');
});

test('base64url is that of Node', () => {
  const bytes = Uint8Array.from({ length: 20_001 }, (_, i) => i * 7);
  expect(toBase64Url(bytes)).toBe(Buffer.from(bytes).toString('base64url'));
  expect(fromBase64Url(toBase64Url(bytes))).toEqual(bytes);
  for (const bad of ['a', 'ab+c', 'ab c']) expect(() => fromBase64Url(bad)).toThrow(BadBytesError);
});

test('packed text unpacks up to its limit and no further', async () => {
  const bytes = Uint8Array.from({ length: 50_000 }, (_, i) => (i * i) % 251);
  const text = await packText(bytes);
  expect(await unpackText(text, 50_000)).toEqual(bytes);
  await expect(unpackText(text, 49_999)).rejects.toMatchObject({ fault: 'oversized' });
  await expect(inflate(deflateSync(new Uint8Array(30e6)), 1000)).rejects.toThrow('limit of 1,000 bytes');
  for (const bad of ['', text.slice(0, -8), `${text.slice(0, 40)}AAAA${text.slice(44)}`])
    await expect(unpackText(bad, 1e6)).rejects.toMatchObject({ fault: 'damaged' });
});

test('a fragment is read as a message may have left it', () => {
  for (const hash of ['#beat=aB-_9', '#beat=aB-_9).', '#beat=aB%0D%0A-_9%20', '#x=1&beat=aB-_9%3E'])
    expect(readFragment(hash, 'beat')).toBe('aB-_9');
  expect(readFragment('#pack=a', 'beat')).toBeUndefined();
});
