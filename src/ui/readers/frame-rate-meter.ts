import type { StoreUpdate } from './reader';

const WINDOW_SECONDS = 0.5;

export class FrameRateMeter {
  private frames = 0;
  private seconds = 0;
  private worstSeconds = 0;

  count(frameSeconds: number, ui: StoreUpdate): void {
    this.frames++;
    this.seconds += frameSeconds;
    this.worstSeconds = Math.max(this.worstSeconds, frameSeconds);
    if (this.seconds < WINDOW_SECONDS) return;
    const perSecond = Math.round(this.frames / this.seconds);
    ui.set('frameRate', { perSecond, worstMilliseconds: Math.round(this.worstSeconds * 1000) });
    this.frames = this.seconds = this.worstSeconds = 0;
  }
}
