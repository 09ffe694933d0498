import type { Mix } from '../../content/schemas/config/mix';
import { type ClipRequest, type Fader, LAYER_PANS } from '../sound-player';
import { gainOfDb } from '../synth/signal';

/** As a DynamicsCompressorNode takes them; times are in seconds. */
export const LIMITER = { ratio: 20, attack: 0.002, release: 0.2 };

const KNEE = 0.7;
export const CEILING = 0.95;

/** Catches spikes too quick for the limiter: unchanged below the knee, and never past the ceiling. */
export function softClip(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + (CEILING - KNEE) * Math.tanh(over / (CEILING - KNEE)));
}

const CURVE_POINTS = 2049;
/** A glide is as good as done after this many time constants. */
const TIME_CONSTANTS = 4;

export function glide(param: AudioParam, value: number, overSeconds: number, context: BaseAudioContext): void {
  param.setTargetAtTime(value, context.currentTime, overSeconds / TIME_CONSTANTS);
}

/** The buses that howler lacks: music (layers, muffle, duck), effects and crowd, summed through a limiter. */
export class Mixer {
  readonly inputs: Readonly<Record<ClipRequest['bus'], AudioNode>>;
  readonly master: GainNode;
  private readonly faders: Readonly<Record<Fader, GainNode>>;

  constructor(
    private readonly context: AudioContext,
    mix: Mix,
  ) {
    const fader = (gain: number): GainNode => new GainNode(context, { gain });
    const faders = {
      master: fader(1),
      music: fader(1),
      effects: fader(1),
      crowd: fader(1),
      duck: fader(1),
      muffle: fader(0),
      showtime: fader(0),
      headliner: fader(0),
      encore: fader(0),
    };
    const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 + LAYER_PANS.length });
    const band = new ChannelMergerNode(context, { numberOfInputs: 2 });
    splitter.connect(band, 0, 0);
    splitter.connect(band, 1, 1);
    band.connect(faders.duck);
    LAYER_PANS.forEach(([layer, pan], index) => {
      splitter.connect(faders[layer], 2 + index);
      faders[layer].connect(new StereoPannerNode(context, { pan })).connect(faders.duck);
    });

    // The muffle fader adds (muffled - clear) to the clear music, so one control crosses between them.
    const lowpass = new BiquadFilterNode(context, { type: 'lowpass', frequency: mix.muffleHz, Q: -3 });
    faders.duck.connect(faders.music);
    faders.duck.connect(fader(-1)).connect(faders.muffle);
    faders.duck
      .connect(lowpass)
      .connect(fader(gainOfDb(-mix.muffleDb)))
      .connect(faders.muffle);
    faders.muffle.connect(faders.music);

    const limiter = new DynamicsCompressorNode(context, { ...LIMITER, threshold: mix.limiterDb, knee: 0 });
    // The node adds a make-up gain of its own, fixed by the Web Audio standard. This takes it off again.
    const makeUpDb = -0.6 * mix.limiterDb * (1 - 1 / LIMITER.ratio);
    const curve = Float32Array.from({ length: CURVE_POINTS }, (_, i) => softClip((2 * i) / (CURVE_POINTS - 1) - 1));
    for (const bus of [faders.music, faders.effects, faders.crowd]) bus.connect(limiter);
    limiter
      .connect(fader(gainOfDb(-makeUpDb)))
      .connect(new WaveShaperNode(context, { curve }))
      .connect(faders.master)
      .connect(context.destination);

    this.faders = faders;
    this.master = faders.master;
    this.inputs = { music: splitter, effects: faders.effects, crowd: faders.crowd };
  }

  set(fader: Fader, level: number, overSeconds: number): void {
    const { gain } = this.faders[fader];
    // A stopped context's clock stands still: a glide would begin only once sound did, and leak its first moments.
    if (this.context.state === 'running') glide(gain, level, overSeconds, this.context);
    else gain.setValueAtTime(level, this.context.currentTime);
  }
}
