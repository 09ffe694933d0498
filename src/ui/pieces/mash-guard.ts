/** A screen that cuts into play answers only after this long without a press. */
const QUIET_SECONDS = 0.4;
/** So that one slow frame does not count as the whole wait. */
const LONGEST_STEP_SECONDS = 0.1;

/** Keeps a press that was meant for play, such as a jump, from answering the screen that has just opened. */
export class MashGuard {
  private quietSeconds = 0;
  private isPressIgnored = false;

  get isOpen(): boolean {
    return this.quietSeconds >= QUIET_SECONDS;
  }

  wait(seconds: number): void {
    this.quietSeconds += Math.min(seconds, LONGEST_STEP_SECONDS);
  }

  /** A key or button went down. Space and the mouse click only as they come up, however much later. */
  beginPress(): void {
    this.isPressIgnored = !this.isOpen;
    if (this.isPressIgnored) this.quietSeconds = 0;
  }

  /** So that an ignored press without a click does not affect the next one. */
  endPress(): void {
    this.isPressIgnored = false;
  }

  /** Whether a click counts. A pad's or a shortcut's comes with no press before it. */
  allowsClick(): boolean {
    const isAllowed = this.isOpen && !this.isPressIgnored;
    if (!this.isOpen) this.quietSeconds = 0;
    this.isPressIgnored = false;
    return isAllowed;
  }
}
