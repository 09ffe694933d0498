import { type Remote, wrap } from 'comlink';
import { type Howl, Howler } from 'howler';
import type { Mix } from '../../content/schemas/config/mix';
import { type Clip, type ClipRequest, type Fader, SilentPlayer, type SoundPlayer } from '../sound-player';
import type { SynthRequest } from '../synth/render-clip';
import { SAMPLE_RATE } from '../synth/signal';
import { HowlerClip } from './howler-clip';
import { howlOfFile, howlOfSamples } from './load-howl';
import { Mixer } from './mixer';
import type { Synthesise } from './synth-worker';

const GESTURES = ['pointerdown', 'pointerup', 'keydown'] as const;
const DECODED_SAMPLE_BYTES = 4;

function startSynthesiser(): Remote<Synthesise> {
  return wrap<Synthesise>(new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' }));
}

/** Browser output: clips come from a worker or from files, and howler plays them into the mixer. */
class HowlerPlayer implements SoundPlayer {
  // Clips are decoded at the context's rate. At a device's own, which may be 192 kHz, they would not fit in memory.
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  private readonly mixer: Mixer;
  /** A piece of music takes seconds, so it has a worker of its own and no sound waits for it. */
  private readonly synthesisers: Partial<Record<SynthRequest['type'], Remote<Synthesise>>> = {};
  private readonly whenAllowed: Promise<void>;
  private onRunning = (): void => undefined;
  private readonly soundHowls = new Set<Howl>();
  private isRunning = false;
  /** After sound has run once, a suspended context is waking up and is not blocked. */
  private hasRun = false;

  /** While the browser withholds sound, nothing is synthesised before `whenCoresAreFree`. */
  constructor(mix: Mix, whenCoresAreFree: Promise<void>) {
    this.whenAllowed = Promise.race([whenCoresAreFree, new Promise<void>((resolve) => (this.onRunning = resolve))]);
    this.mixer = new Mixer(this.context, mix);
    // howler's own unlocking would replace the context, and play late whatever was asked of it meanwhile.
    Object.assign(Howler, { ctx: this.context, masterGain: this.mixer.master, autoUnlock: false, autoSuspend: false });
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

  async load(request: ClipRequest): Promise<Clip> {
    const { howl, samples } = await this.fetch(request);
    if (request.bus !== 'music') this.soundHowls.add(howl);
    const bus = this.mixer.inputs[request.bus];
    return new HowlerClip(howl, request, bus, samples * DECODED_SAMPLE_BYTES, () => this.soundHowls.delete(howl));
  }

  setFader(fader: Fader, level: number, overSeconds: number): void {
    this.mixer.set(fader, level, overSeconds);
  }

  resume(): void {
    if (!document.hidden && this.context.state !== 'running') void this.context.resume();
  }

  private async fetch({ source, loops }: ClipRequest): Promise<{ howl: Howl; samples: number }> {
    if (source.type === 'file') {
      const howl = await howlOfFile(import.meta.env.BASE_URL + source.path, loops);
      // howler does not tell how many channels it decoded, so a file counts as stereo.
      return { howl, samples: howl.duration() * SAMPLE_RATE * 2 };
    }
    await this.whenAllowed;
    const channels = await (this.synthesisers[source.type] ??= startSynthesiser())(source);
    return { howl: await howlOfSamples(channels, loops), samples: channels.length * channels[0].length };
  }

  private noteState(): void {
    this.isRunning = this.context.state === 'running';
    if (this.isRunning) this.onRunning();
    this.hasRun ||= this.isRunning;
    Object.assign(Howler, { state: this.isRunning ? 'running' : 'suspended' });
  }

  private followVisibility(): void {
    if (!document.hidden) {
      void this.context.resume();
      return;
    }
    // Music resumes where it paused. Other sounds would be out of date, so they stop.
    for (const howl of this.soundHowls) howl.stop();
    void this.context.suspend();
  }
}

/** Where Web Audio is missing or refused, the game plays in silence. */
export function openPlayer(mix: Mix, whenCoresAreFree: Promise<void>): SoundPlayer {
  try {
    return new HowlerPlayer(mix, whenCoresAreFree);
  } catch (error) {
    console.warn(`The game will be silent: ${String(error)}`);
    return new SilentPlayer();
  }
}
