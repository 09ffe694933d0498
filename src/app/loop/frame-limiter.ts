/** A refresh this early still counts, because the browser rounds its timestamps and a "60 Hz" screen may be faster. */
const EARLY_MILLISECONDS = 2;

/** Picks the refreshes of the display that get a frame, so that on average there are no more than a given rate. */
export class FrameLimiter {
  private slotMilliseconds = -Infinity;

  /** Call on each refresh. */
  takeFrame(nowMilliseconds: number, framesPerSecond: number): boolean {
    const periodMilliseconds = 1000 / framesPerSecond;
    const dueMilliseconds = this.slotMilliseconds + periodMilliseconds;
    if (nowMilliseconds < dueMilliseconds - EARLY_MILLISECONDS) return false;
    // Lateness of up to a period is made up for, or a limit of 60 would give 48 on a 144 Hz screen.
    this.slotMilliseconds = nowMilliseconds - dueMilliseconds < periodMilliseconds ? dueMilliseconds : nowMilliseconds;
    return true;
  }
}
