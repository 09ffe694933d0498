// The interface through which the rest of the game uses sound.
import type { InterfaceCue } from '../content/schemas/config/cues';
import type { Settings } from '../settings/settings';
import type { RunView } from '../sim/read';

export type { InterfaceCue };

/** `title` is every screen outside a run. `menu` is any screen that halts a run. */
export type AudioScene = 'title' | 'loading' | 'play' | 'menu';

export interface AudioFrame {
  /** With the events of all the ticks since the last frame. Not read on the title. */
  world: RunView | undefined;
  scene: AudioScene;
  /** The camera's heading, which the listener shares. */
  heading: number;
}

export type Volumes = Pick<Settings, 'masterVolume' | 'musicVolume' | 'effectsVolume' | 'crowdVolume'>;

export interface AudioReport {
  /** The id of the sound in each voice. */
  voices: string[];
  /** The piece that is playing. */
  music: string | undefined;
  loadedClips: number;
  decodedBytes: number;
  isLoading: boolean;
}

export interface GameAudio {
  /** The browser allows no sound until a click or a key. */
  readonly isWithheld: boolean;
  /** Makes these sounds ready, and frees the others. Any other is made when it is first played. Nothing need wait for it. */
  keepSounds(ids: ReadonlySet<string>): Promise<void>;
  /** Call on every frame of every screen, before the events are cleared. */
  update(frame: AudioFrame): void;
  /** In place of `update`, while the events are held back: loops end, and the music that is due is made. */
  wait(frame: AudioFrame): void;
  cue(name: InterfaceCue): void;
  applySettings(volumes: Volumes): void;
  /** Asks the browser for sound again. Clicks and keys do so by themselves; a pad's buttons need this. */
  resume(): void;
  /** Cuts off whatever else plays and plays one sound, once through. With no id, it only cuts off. */
  audition(soundId?: string): Promise<void>;
  report(): AudioReport;
}

/** Words for a sound that warns. They come whether or not the sound can be heard. */
export type CaptionListener = (text: string) => void;
