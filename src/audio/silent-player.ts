import type { Clip, SoundPlayer } from './player';

/** For a game that is only watched, or a browser with no sound. Nothing is synthesised, because no clip ever arrives. */
export class SilentPlayer implements SoundPlayer {
  readonly state = 'hidden';
  readonly nowSeconds = 0;

  load(): Promise<Clip> {
    return new Promise(() => undefined);
  }

  setFader(): void {}

  resume(): void {}
}
