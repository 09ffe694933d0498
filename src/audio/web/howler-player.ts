import { wrap } from 'comlink';
import { type Howl, Howler } from 'howler';
import type { Mix } from '../../content/schemas/config/mix';
import type { Clip, ClipOrder, Fader, SoundPlayer } from '../player';
import { SAMPLE_RATE } from '../synth/signal';
import { HowlerClip } from './howler-clip';
import { howlOfFile, howlOfSamples } from './load-howl';
import { MixingDesk } from './mixing-desk';
import type { Synthesise } from './synth-worker';

const GESTURES = ['pointerdown', 'pointerup', 'keydown'] as const;
const DECODED_SAMPLE_BYTES = 4;

/** Sound in the browser: clips come from a worker or from files, and howler plays them into the mixing desk. */
export class HowlerPlayer implements SoundPlayer {
  // Clips are decoded at the context's rate. At a device's own, which may be 192 kHz, they would not fit in memory.
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  private readonly desk: MixingDesk;
  private readonly synthesise = wrap<Synthesise>(
    new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' }),
  );
  private readonly soundHowls: Howl[] = [];
  private isRunning = false;
  /** Once sound has been allowed, the moment that it takes to wake from a hidden tab is not a refusal. */
  private hasRun = false;

  constructor(mix: Mix) {
    this.desk = new MixingDesk(this.context, mix);
    // howler's own unlocking would replace the context, and play late whatever was asked of it meanwhile.
    Object.assign(Howler, { ctx: this.context, masterGain: this.desk.master, autoUnlock: false, autoSuspend: false });
    this.context.addEventListener('statechange', () => this.noteState());
    document.addEventListener('visibilitychange', () => this.followVisibility());
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.resume(), { capture: true });
    this.noteState();
    if (document.hidden) this.followVisibility();
  }

  get state(): SoundPlayer['state'] {
    if (this.isRunning && !document.hidden) return 'running';
    return document.hidden || this.hasRun ? 'hidden' : 'withheld';
  }

  get nowSeconds(): number {
    return performance.now() / 1000;
  }

  async load(order: ClipOrder): Promise<Clip> {
    const { howl, samples } = await this.fetch(order);
    if (order.bus !== 'music') this.soundHowls.push(howl);
    return new HowlerClip(howl, order, this.desk.inputs[order.bus], samples * DECODED_SAMPLE_BYTES);
  }

  setFader(fader: Fader, level: number, overSeconds: number): void {
    this.desk.set(fader, level, overSeconds);
  }

  resume(): void {
    if (!document.hidden && this.context.state !== 'running') void this.context.resume();
  }

  private async fetch({ source, loops }: ClipOrder): Promise<{ howl: Howl; samples: number }> {
    if (source.type === 'file') {
      const howl = await howlOfFile(import.meta.env.BASE_URL + source.path, loops);
      // howler does not tell how many channels it decoded, so a file counts as stereo.
      return { howl, samples: howl.duration() * SAMPLE_RATE * 2 };
    }
    const channels = await this.synthesise(source);
    return { howl: await howlOfSamples(channels, loops), samples: channels.length * channels[0].length };
  }

  private noteState(): void {
    this.isRunning = this.context.state === 'running';
    this.hasRun ||= this.isRunning;
    Object.assign(Howler, { state: this.isRunning ? 'running' : 'suspended' });
  }

  private followVisibility(): void {
    if (!document.hidden) {
      void this.context.resume();
      return;
    }
    // The music waits where it is. Anything else would be stale by the time the player came back.
    for (const howl of this.soundHowls) howl.stop();
    void this.context.suspend();
  }
}
