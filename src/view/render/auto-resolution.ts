const SCALES = [1, 0.85, 0.72, 0.6, 0.5];
const WINDOW_SECONDS = 1.5;
const MIN_FRAMES = 8;
const SLOW_FRAME_SECONDS = 1 / 50;
const SMOOTH_FRAME_SECONDS = 1 / 57;
/** Frames must take at most this share of what they took at full size, or the loss of sharpness bought nothing. */
const WORTHWHILE_SHARE = 0.93;
const FIRST_PATIENCE_SECONDS = 6;
const MAX_PATIENCE_SECONDS = 120;

/**
 * Picks a resolution scale that holds the frame rate. A screen's refresh hides spare time, so the only way to find
 * some is to try a step up. A try that holds is followed by another; one that fails doubles the wait.
 */
export class AutoResolution {
  private level = 0;
  private readonly frames: number[] = [];
  private windowSeconds = 0;
  private smoothSeconds = 0;
  private patienceSeconds = FIRST_PATIENCE_SECONDS;
  private isOnTrial = false;
  private fullSizeFrameSeconds = 0;
  /** Frames this slow are not the pixels' fault: a 30 Hz screen, or a slow processor. */
  private excusedFrameSeconds = 0;

  get scale(): number {
    return SCALES[this.level];
  }

  record(frameSeconds: number): void {
    this.frames.push(frameSeconds);
    this.windowSeconds += frameSeconds;
    if (this.windowSeconds < WINDOW_SECONDS || this.frames.length < MIN_FRAMES) return;
    // The median, so that one hitch changes nothing.
    this.judge(this.frames.sort((a, b) => a - b)[this.frames.length >> 1]);
    this.frames.length = this.windowSeconds = 0;
  }

  private judge(frameSeconds: number): void {
    if (this.level === 0) this.fullSizeFrameSeconds = frameSeconds;
    const wasOnTrial = this.isOnTrial;
    this.isOnTrial = false;
    const isSmooth = frameSeconds < SMOOTH_FRAME_SECONDS;
    this.smoothSeconds = isSmooth ? this.smoothSeconds + this.windowSeconds : 0;
    if (isSmooth) this.excusedFrameSeconds = 0;
    if (isSmooth && wasOnTrial) this.patienceSeconds = FIRST_PATIENCE_SECONDS;
    if (frameSeconds > Math.max(SLOW_FRAME_SECONDS, this.excusedFrameSeconds)) {
      if (wasOnTrial) this.patienceSeconds = Math.min(this.patienceSeconds * 2, MAX_PATIENCE_SECONDS);
      this.stepDown(frameSeconds);
    } else if (this.level > 0 && isSmooth && (wasOnTrial || this.smoothSeconds >= this.patienceSeconds)) {
      this.level--;
      this.smoothSeconds = 0;
      this.isOnTrial = true;
    }
  }

  private stepDown(frameSeconds: number): void {
    if (this.level < SCALES.length - 1) this.level++;
    else if (frameSeconds > this.fullSizeFrameSeconds * WORTHWHILE_SHARE) {
      this.excusedFrameSeconds = frameSeconds * 1.25;
      this.level = 0;
    }
  }
}
