// The tent: a big room with soft walls, so a longish echo with little top. A feedback delay network.
import { SweptFilter } from './filter';
import { type Channels, SAMPLE_RATE, samplesOf } from './signal';

/** Primes, so that no two lines' echoes pile up. */
const LINE_SAMPLES = [809, 1013, 1259, 1499, 1777, 2063, 2383, 2749];
/** Shorter than any line, so that a whole block can be read from each before any of it is written. */
const BLOCK = 800;
const DIFFUSER_SAMPLES = [113, 241, 389];
const DIFFUSION = 0.6;
const RING_SECONDS = 1.3;
/** The share of the treble that survives a trip round a line. */
const BRIGHTNESS = 0.5;
/** Bass is cut from the echo to keep it clear. */
const LOW_CUT_HZ = 220;
const OUTPUT_GAIN = 0.42;

class DelayLine {
  /** The block that has just come out. */
  readonly echo = new Float32Array(BLOCK);
  private readonly samples: Float32Array;
  private readonly loss: number;
  private smoothed = 0;

  constructor(length: number) {
    this.samples = new Float32Array(length);
    this.loss = 1000 ** (-length / SAMPLE_RATE / RING_SECONDS);
  }

  /** A Householder reflection: every line gives to the one `feed` and takes from it, and no energy is gained. */
  read(feed: Float32Array): void {
    const { samples, echo, loss } = this;
    const share = 2 / LINE_SAMPLES.length;
    let { smoothed } = this;
    for (let i = 0; i < BLOCK; i++) {
      smoothed = smoothed * (1 - BRIGHTNESS) + samples[i] * (loss * BRIGHTNESS);
      echo[i] = smoothed;
      feed[i] -= smoothed * share;
    }
    this.smoothed = smoothed;
  }

  write(feed: Float32Array): void {
    const { samples, echo } = this;
    const tail = samples.length - BLOCK;
    samples.copyWithin(0, BLOCK);
    for (let i = 0; i < BLOCK; i++) samples[tail + i] = echo[i] + feed[i] + 1e-20;
  }
}

/** Adds the echo of `send` to `out`. In a loop, the echo of the end lies over the start. */
export function addReverb(out: Channels, send: Float32Array, wraps: boolean): void {
  const leadIn = wraps ? Math.min(send.length, samplesOf(RING_SECONDS * 1.5)) : 0;
  const input = new Float32Array(leadIn + send.length + BLOCK);
  input.set(send.subarray(send.length - leadIn));
  input.set(send, leadIn);
  new SweptFilter('highpass').tune(LOW_CUT_HZ, 0.7).run(input);
  for (const delay of DIFFUSER_SAMPLES) diffuse(input, delay);

  const lines = LINE_SAMPLES.map((length) => new DelayLine(length));
  for (let start = 0; start < leadIn + send.length; start += BLOCK) {
    const feed = input.subarray(start, start + BLOCK);
    for (const line of lines) line.read(feed);
    for (const line of lines) line.write(feed);
    for (let side = 0; side < out.length; side++) addEchoes(out[side], start - leadIn, lines, side);
  }
}

/** Each side hears every other line, so that the two differ. */
function addEchoes(out: Float32Array, at: number, lines: readonly DelayLine[], side: number): void {
  const a = lines[side].echo;
  const b = lines[side + 2].echo;
  const c = lines[side + 4].echo;
  const d = lines[side + 6].echo;
  const end = Math.min(BLOCK, out.length - at);
  for (let i = Math.max(0, -at); i < end; i++) out[at + i] += (a[i] - b[i] + c[i] - d[i]) * OUTPUT_GAIN;
}

/** An all-pass filter: it smears a click into a wash and leaves the tone alone. */
function diffuse(samples: Float32Array, delay: number): void {
  const line = new Float32Array(delay);
  for (let i = 0, head = 0; i < samples.length; i++) {
    const delayed = line[head];
    line[head] = samples[i] + delayed * DIFFUSION + 1e-20;
    samples[i] = delayed - line[head] * DIFFUSION;
    if (++head === delay) head = 0;
  }
}
