/** A screen that cuts into play answers only after this long without a press. */
const QUIET_SECONDS = 0.4;
/** One slow frame must not pass for a quiet spell. */
const LONGEST_STEP_SECONDS = 0.1;

/** Keeps a press that was meant for play, such as a jump, from answering the screen that has just opened. */
export class MashGuard {
  private quietSeconds = 0;
  private isPressSpoilt = false;

  get isOpen(): boolean {
    return this.quietSeconds >= QUIET_SECONDS;
  }

  wait(seconds: number): void {
    this.quietSeconds += Math.min(seconds, LONGEST_STEP_SECONDS);
  }

  /** A key or button went down. Space and the mouse click only as they come up, however much later. */
  beginPress(): void {
    this.isPressSpoilt = !this.isOpen;
    if (this.isPressSpoilt) this.quietSeconds = 0;
  }

  /** A press that ends without a click must not spoil the next one. */
  endPress(): void {
    this.isPressSpoilt = false;
  }

  /** Whether a click counts. A pad's or a shortcut's comes with no press before it. */
  allowsClick(): boolean {
    const isAllowed = this.isOpen && !this.isPressSpoilt;
    if (!this.isOpen) this.quietSeconds = 0;
    this.isPressSpoilt = false;
    return isAllowed;
  }
}
