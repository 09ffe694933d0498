import { Howl } from 'howler';
import { nextTask } from '../../core/next-task';
import { type Channels, SAMPLE_RATE } from '../synth/signal';

/** Voices start silent, and are turned up once they are patched in. */
const VOICES = { volume: 0, pool: 8 };
/** A megabyte. A piece of music is tens of them, and copying it whole would cost several frames. */
const SAMPLES_PER_TASK = 2 ** 18;

interface Voice {
  _node: { bufferSource: AudioBufferSourceNode };
}

export function howlOfFile(url: string, loops: boolean): Promise<Howl> {
  return new Promise((resolve, reject) => {
    const howl = new Howl({ ...VOICES, src: [url], loop: loops });
    howl.once('load', () => resolve(howl));
    howl.once('loaderror', (_, cause) => {
      howl.unload();
      reject(new Error(`${url} could not be loaded. ${String(cause)}`));
    });
  });
}

/** howler loads only by address, which copies a whole clip twice on the main thread. So its voices are handed the buffer. */
export async function howlOfSamples(channels: Channels, loops: boolean): Promise<Howl> {
  const buffer = await fillBuffer(channels);
  const howl = new Howl({ ...VOICES, src: ['synthesised'], loop: loops, preload: false });
  const makeSource = (howl as unknown as { _refreshBuffer(voice: Voice): void })._refreshBuffer.bind(howl);
  return Object.assign(howl, {
    _state: 'loaded',
    _duration: buffer.duration,
    _refreshBuffer(voice: Voice): void {
      makeSource(voice);
      voice._node.bufferSource.buffer = buffer;
    },
  });
}

async function fillBuffer(channels: Channels): Promise<AudioBuffer> {
  const { length } = channels[0];
  const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: SAMPLE_RATE });
  for (const [channel, samples] of channels.entries()) {
    for (let start = 0; start < length; start += SAMPLES_PER_TASK) {
      if (start > 0) await nextTask();
      buffer.copyToChannel(
        samples.subarray(start, start + SAMPLES_PER_TASK) as Float32Array<ArrayBuffer>,
        channel,
        start,
      );
    }
  }
  return buffer;
}
