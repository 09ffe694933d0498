import type { Content } from '../content/catalog';
import type { AudioFrame, AudioReport, CaptionListener, GameAudio, InterfaceCue, Volumes } from './game-audio';
import { MusicPresenter } from './presenter/music-presenter';
import { WorldPresenter } from './presenter/world-presenter';
import { MusicPlayer } from './service/music-player';
import { SoundBank } from './service/sound-bank';
import { SoundService } from './service/sound-service';
import type { SoundPlayer } from './sound-player';

/** Just long enough that a moving slider does not crackle. */
const VOLUME_GLIDE_SECONDS = 0.03;

/** Presenters choose the sounds, services apply the limits, and a SoundPlayer outputs them. */
export class AudioSystem implements GameAudio {
  private readonly bank: SoundBank;
  private readonly sounds: SoundService;
  private readonly music: MusicPlayer;
  private readonly worldPresenter: WorldPresenter;
  private readonly musicPresenter: MusicPresenter;

  constructor(
    private readonly content: Content,
    private readonly player: SoundPlayer,
    showCaption: CaptionListener,
  ) {
    this.bank = new SoundBank(content, player);
    this.sounds = new SoundService(content, player, this.bank);
    this.music = new MusicPlayer(content, player);
    this.worldPresenter = new WorldPresenter(content, this.sounds, showCaption);
    this.musicPresenter = new MusicPresenter(content);
  }

  get isWithheld(): boolean {
    return this.player.state === 'withheld';
  }

  keepSounds(ids: ReadonlySet<string>): Promise<void> {
    return this.bank.keepOnly(new Set([...ids, ...this.sounds.voices.map(({ sound }) => sound.id)]));
  }

  update(frame: AudioFrame): void {
    const { world, scene, heading } = frame;
    if (world && scene !== 'title') this.worldPresenter.update(world, scene, heading, this.player.nowSeconds);
    this.wait(frame);
  }

  wait(frame: AudioFrame): void {
    this.sounds.endFrame();
    this.music.update(this.musicPresenter.decide(frame, this.player.nowSeconds));
  }

  cue(name: InterfaceCue): void {
    this.sounds.play(this.content.config.cues.interface[name]);
  }

  applySettings({ masterVolume, musicVolume, effectsVolume, crowdVolume }: Volumes): void {
    this.player.setFader('master', gainOfSetting(masterVolume), VOLUME_GLIDE_SECONDS);
    this.player.setFader('music', gainOfSetting(musicVolume), VOLUME_GLIDE_SECONDS);
    this.player.setFader('effects', gainOfSetting(effectsVolume), VOLUME_GLIDE_SECONDS);
    this.player.setFader('crowd', gainOfSetting(crowdVolume), VOLUME_GLIDE_SECONDS);
  }

  resume(): void {
    this.player.resume();
  }

  async audition(soundId?: string): Promise<void> {
    if (soundId && this.player.state === 'running') await this.bank.hurry(soundId);
    this.sounds.stopAll();
    if (soundId) this.sounds.play(soundId);
  }

  report(): AudioReport {
    const clips = [...this.bank.clips.values(), this.music.clip].filter((clip) => clip !== undefined);
    return {
      voices: this.sounds.voices.map(({ sound }) => sound.id),
      music: this.music.playingPiece,
      loadedClips: clips.length,
      decodedBytes: clips.reduce((sum, clip) => sum + clip.decodedBytes, 0),
      isLoading: this.bank.isLoading || this.music.isLoading,
    };
  }
}

/** Half way along a slider is 10 dB down, which is heard as half as loud. */
function gainOfSetting(setting: number): number {
  return setting ** (5 / 3);
}
