import type { Content } from '../../content/catalog';
import type { Sound } from '../../content/schemas/sound';
import { createRandom, nextBetween } from '../../core/random';
import type { PlaybackParams, SoundPlayer } from '../sound-player';
import { gainOfDb, rateOfSemitones } from '../synth/signal';
import type { SoundBank } from './sound-bank';
import { Voice, VoicePool } from './voice-pool';

/** How loud a thing is from where the Performer stands, and on which side. */
export interface Placement {
  volume: number;
  pan: number;
}

export const CENTRED: Readonly<Placement> = { volume: 1, pan: 0 };

const MUSIC_VOICES = 1;
const INAUDIBLE_VOLUME = 0.02;
const LOOP_FADE_SECONDS = 0.08;
/** Each copy of a sound that is still playing makes the next one quieter. */
const FLURRY_SOFTENING = 0.45;
const PACE_SECONDS = 1.5;
/** About this much is added to the cooldown of a sound that is played twice as often as is calm. Unevenly, or it would drone. */
const OVERUSE_REST_SECONDS = 0.2;
const DUCK_SECONDS = { down: 0.08, up: 0.9 };
/** The music starts to come back this long before the sound that ducked it has ended. */
const DUCK_OVERLAP_SECONDS = 0.6;

/** A sound that was not made when it fell due is played once it is, unless that is later than this. */
const LATEST_SECONDS = 1.5;

/** Plays sounds by id, within the limits of voices and cooldowns. A refused sound is dropped, not queued. */
export class SoundService {
  private readonly pool: VoicePool;
  private readonly readyAtSeconds: Float64Array;
  private readonly playCounts: Uint32Array;
  /** For each sound: its playings a second, as of the last one. */
  private readonly paces: Float64Array;
  private readonly playedAtSeconds: Float64Array;
  private readonly random = createRandom('sound');
  private readonly params: PlaybackParams = { volume: 1, rate: 1, pan: 0 };
  private readonly hurried = new Set<string>();
  private duckDb = 0;

  constructor(
    private readonly content: Content,
    private readonly player: SoundPlayer,
    private readonly bank: SoundBank,
  ) {
    this.pool = new VoicePool(content.config.mix.maxVoices - MUSIC_VOICES);
    this.readyAtSeconds = new Float64Array(content.sounds.list.length);
    this.paces = new Float64Array(content.sounds.list.length);
    this.playedAtSeconds = new Float64Array(content.sounds.list.length);
    this.playCounts = new Uint32Array(content.sounds.list.length);
  }

  get voices(): readonly Voice[] {
    return this.pool.voices;
  }

  /** Plays a sound once through, even one that could loop. False if it was not played now. */
  play(id: string, placement = CENTRED, semitones = 0): boolean {
    const index = this.content.sounds.indexOf(id);
    const sound = this.content.sounds.list[index];
    const now = this.player.nowSeconds;
    const clip = this.bank.clips.get(id);
    if (!clip) this.playOnceMade(id, placement, semitones);
    if (!clip || now < this.readyAtSeconds[index] || !this.reserveVoice(sound, placement)) return false;
    const params = this.paramsOf(sound, placement, semitones + sound.varySemitones * nextBetween(this.random, -1, 1));
    params.volume /= Math.sqrt(1 + FLURRY_SOFTENING * this.pool.countOf(sound));
    const overuse = this.noteUse(index, now);
    params.volume *= this.busyMixGain(sound) / Math.sqrt(overuse);
    const takes = sound.source.type === 'recipe' ? sound.source.takes : 1;
    const voice = new Voice(sound, clip.start(this.playCounts[index]++ % takes, params));
    voice.endsAtSeconds = now + clip.seconds / params.rate;
    this.pool.voices.push(voice);
    this.readyAtSeconds[index] =
      now + sound.cooldownSeconds + (overuse - 1) * OVERUSE_REST_SECONDS * nextBetween(this.random, 0.5, 1.5);
    return true;
  }

  /** Keeps a loop playing for this frame. It fades out on the first frame without this call. */
  sustain(id: string, placement = CENTRED, semitones = 0): void {
    const sound = this.content.sounds.get(id);
    let voice = this.loopOf(sound);
    if (!voice) {
      const clip = this.bank.clips.get(id);
      if (!clip) this.hurry(id, placement);
      if (!clip || !this.reserveVoice(sound, placement)) return;
      const params = this.paramsOf(sound, placement, semitones);
      params.volume = 0;
      voice = new Voice(sound, clip.start(0, params));
      this.pool.voices.push(voice);
    }
    voice.isSustained = placement.volume > 0;
    voice.playback.adjust(this.paramsOf(sound, placement, semitones));
  }

  /** Ends every loop that was not sustained since the last call, and updates the ducking. */
  endFrame(): void {
    const now = this.player.nowSeconds;
    if (this.player.state === 'running') this.pool.cutEnded(now);
    else this.pool.cutAll();
    let duckDb = 0;
    for (const voice of this.pool.voices) {
      if (voice.endsAtSeconds === Infinity && !voice.isSustained) {
        voice.playback.stop(LOOP_FADE_SECONDS);
        voice.endsAtSeconds = now + LOOP_FADE_SECONDS;
      }
      voice.isSustained = false;
      if (voice.endsAtSeconds - now > DUCK_OVERLAP_SECONDS) duckDb = Math.max(duckDb, voice.sound.duckDb);
    }
    if (duckDb === this.duckDb) return;
    this.player.setFader('duck', gainOfDb(-duckDb), duckDb > this.duckDb ? DUCK_SECONDS.down : DUCK_SECONDS.up);
    this.duckDb = duckDb;
  }

  /** Cuts off every voice and forgets the cooldowns. */
  stopAll(): void {
    this.pool.cutAll();
    this.readyAtSeconds.fill(0);
    this.paces.fill(0);
  }

  private playOnceMade(id: string, placement: Placement, semitones: number): void {
    const askedAtSeconds = this.player.nowSeconds;
    const heardFrom = { ...placement };
    this.hurry(id, placement, () => {
      if (this.player.nowSeconds - askedAtSeconds <= LATEST_SECONDS) this.play(id, heardFrom, semitones);
    });
  }

  /** For a sound that is due but not made. Further calls do nothing until it is, or ever if it failed. */
  private hurry(id: string, placement: Placement, onMade?: () => void): void {
    if (this.hurried.has(id) || !this.isAudible(placement)) return;
    this.hurried.add(id);
    void this.bank.hurry(id).then(() => {
      if (this.bank.clips.has(id)) this.hurried.delete(id);
      onMade?.();
    });
  }

  private isAudible({ volume }: Placement): boolean {
    return this.player.state === 'running' && volume >= INAUDIBLE_VOLUME;
  }

  private reserveVoice(sound: Sound, placement: Placement): boolean {
    return this.isAudible(placement) && this.pool.makeRoom(sound);
  }

  /** 1, or for a minor sound that keeps being played, its pace over the calm one. */
  private noteUse(index: number, now: number): number {
    const { maxPriority, calmPerSecond } = this.content.config.mix.din;
    const pace = this.paces[index] * Math.exp((this.playedAtSeconds[index] - now) / PACE_SECONDS) + 1 / PACE_SECONDS;
    this.paces[index] = pace;
    this.playedAtSeconds[index] = now;
    return this.content.sounds.list[index].priority > maxPriority ? 1 : Math.max(1, pace / calmPerSecond);
  }

  /** Lowers minor sounds so that their summed power stays that of `freeVoices` of them. */
  private busyMixGain({ priority, bus }: Sound): number {
    const { maxPriority, freeVoices } = this.content.config.mix.din;
    if (priority > maxPriority || bus === 'crowd') return 1;
    return Math.sqrt(freeVoices / Math.max(freeVoices, this.pool.countUpTo(maxPriority)));
  }

  private loopOf(sound: Sound): Voice | undefined {
    for (const voice of this.pool.voices) if (voice.sound === sound && voice.endsAtSeconds === Infinity) return voice;
    return undefined;
  }

  private paramsOf({ source }: Sound, { volume, pan }: Placement, semitones: number): PlaybackParams {
    this.params.volume = source.type === 'file' ? volume * gainOfDb(source.gainDb) : volume;
    this.params.rate = rateOfSemitones(semitones);
    this.params.pan = pan;
    return this.params;
  }
}
