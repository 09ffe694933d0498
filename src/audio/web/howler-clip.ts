import type { Howl } from 'howler';
import type { Clip, ClipRequest, Playback, PlaybackParams } from '../sound-player';
import { glide } from './mixer';

const ADJUST_SECONDS = 0.06;
/** Smaller changes are not worth an automation event. */
const LEAST_CHANGE = 0.004;

/** howler has no buses, so each voice's own gain node is taken from it and patched into one. */
interface HowlInternals {
  _soundById(id: number): { _node: GainNode };
  _sprite: Record<string, [offsetMs: number, lengthMs: number]>;
}

export class HowlerClip implements Clip {
  readonly seconds: number;
  private readonly internals: HowlInternals;
  private readonly panners = new WeakMap<GainNode, StereoPannerNode>();

  constructor(
    private readonly howl: Howl,
    private readonly request: ClipRequest,
    private readonly bus: AudioNode,
    readonly decodedBytes: number,
    private readonly onUnload: () => void,
  ) {
    this.internals = howl as unknown as HowlInternals;
    this.seconds = howl.duration() / request.takes;
    const takeMs = this.seconds * 1000;
    for (let take = 0; take < request.takes; take++) this.internals._sprite[take] = [take * takeMs, takeMs];
  }

  start(take: number, params: PlaybackParams): Playback {
    const id = this.howl.play(String(take));
    const node = this.internals._soundById(id)._node;
    const panner = this.patch(node);
    const { currentTime } = node.context;
    this.howl.rate(params.rate, id);
    panner?.pan.setValueAtTime(params.pan, currentTime);
    node.gain.setValueAtTime(params.volume, currentTime);
    return new HowlerPlayback(this.howl, id, node, panner, { ...params });
  }

  unload(): void {
    this.howl.unload();
    this.onUnload();
  }

  /** Music has no panner, which would fold its layers' channels down to two. */
  private patch(node: GainNode): StereoPannerNode | undefined {
    if (this.panners.has(node)) return this.panners.get(node);
    node.disconnect();
    if (this.request.bus === 'music') {
      node.connect(this.bus);
      return undefined;
    }
    const panner = new StereoPannerNode(node.context);
    node.connect(panner).connect(this.bus);
    this.panners.set(node, panner);
    return panner;
  }
}

class HowlerPlayback implements Playback {
  constructor(
    private readonly howl: Howl,
    private readonly id: number,
    private readonly node: GainNode,
    private readonly panner: StereoPannerNode | undefined,
    private readonly params: PlaybackParams,
  ) {}

  adjust({ volume, rate, pan }: PlaybackParams): void {
    const { params, node, panner } = this;
    if (differs(volume, params.volume)) glide(node.gain, (params.volume = volume), ADJUST_SECONDS, node.context);
    if (panner && differs(pan, params.pan)) glide(panner.pan, (params.pan = pan), ADJUST_SECONDS, node.context);
    if (differs(rate, params.rate)) this.howl.rate((params.rate = rate), this.id);
  }

  stop(fadeSeconds: number): void {
    // Once it has ended, its node may be another voice's.
    if (!this.howl.playing(this.id)) return;
    if (fadeSeconds === 0) {
      this.howl.stop(this.id);
      return;
    }
    glide(this.node.gain, 0, fadeSeconds, this.node.context);
    setTimeout(() => this.stop(0), fadeSeconds * 1000);
  }
}

function differs(a: number, b: number): boolean {
  return Math.abs(a - b) > LEAST_CHANGE;
}
