import { clamp } from '../../core/maths';
import { type Channels, SAMPLE_RATE } from './signal';

const HEADER_BYTES = 44;

/** As 16-bit PCM. */
export function encodeWav(channels: Channels): Uint8Array<ArrayBuffer> {
  const frameBytes = channels.length * 2;
  const dataBytes = channels[0].length * frameBytes;
  const bytes = new Uint8Array(HEADER_BYTES + dataBytes);
  const header = new DataView(bytes.buffer);
  const text = new TextEncoder();
  bytes.set(text.encode('RIFF'));
  header.setUint32(4, bytes.length - 8, true);
  bytes.set(text.encode('WAVEfmt '), 8);
  header.setUint32(16, 16, true);
  header.setUint16(20, 1, true);
  header.setUint16(22, channels.length, true);
  header.setUint32(24, SAMPLE_RATE, true);
  header.setUint32(28, SAMPLE_RATE * frameBytes, true);
  header.setUint16(32, frameBytes, true);
  header.setUint16(34, 16, true);
  bytes.set(text.encode('data'), 36);
  header.setUint32(40, dataBytes, true);
  const data = new Int16Array(bytes.buffer, HEADER_BYTES);
  channels.forEach((samples, channel) => {
    for (let i = 0; i < samples.length; i++) {
      data[i * channels.length + channel] = Math.round(clamp(samples[i], -1, 1) * 0x7fff);
    }
  });
  return bytes;
}
