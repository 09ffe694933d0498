/** Some browsers send the Escape that ended the lock as a key event too, this soon after. */
const ESCAPE_ECHO_MILLISECONDS = 200;

/** Holds the pointer while it is wanted, and tells a lock that was lost from one that was given up. */
export class PointerLock {
  private isWanted = false;
  private wasHeld = false;
  private isGivingUp = false;
  private asksForRawMotion = true;
  private lostAtMilliseconds = -Infinity;

  constructor(
    private readonly document: Document,
    private readonly element: HTMLElement,
    private readonly onLost: () => void,
  ) {
    document.addEventListener('pointerlockchange', (event) => this.noticeChange(event));
  }

  get isHeld(): boolean {
    return this.document.pointerLockElement === this.element;
  }

  /** A refusal is ordinary (it always follows Escape for a second): the lock is simply not held until the next try. */
  request(): void {
    this.isWanted = true;
    // A click anywhere in the page round a frame lets the frame take the mouse, even a frame that is only watched.
    const isOnlyWatched = this.document.defaultView?.frameElement?.hasAttribute('inert');
    if (!this.isHeld && !isOnlyWatched) void this.ask();
  }

  release(): void {
    this.isWanted = false;
    if (!this.isHeld) return;
    this.isGivingUp = true;
    this.document.exitPointerLock();
  }

  /** Whether this is the very key press that ended the lock. */
  wasEndedBy(event: KeyboardEvent): boolean {
    return event.code === 'Escape' && event.timeStamp - this.lostAtMilliseconds < ESCAPE_ECHO_MILLISECONDS;
  }

  /** Raw motion is free of the system's acceleration. A system that lacks it refuses the whole request. */
  private async ask(): Promise<void> {
    const unadjustedMovement = this.asksForRawMotion;
    try {
      await this.element.requestPointerLock({ unadjustedMovement });
    } catch (error) {
      if (!unadjustedMovement || (error as Error).name !== 'NotSupportedError') return;
      this.asksForRawMotion = false;
      if (this.isWanted) this.request();
    }
  }

  /** Requests and releases are asynchronous, so `isWanted` may have changed since. */
  private noticeChange(event: Event): void {
    const { wasHeld, isGivingUp } = this;
    this.wasHeld = this.isHeld;
    this.isGivingUp = false;
    if (this.isHeld) {
      if (!this.isWanted) this.release();
    } else if (isGivingUp) {
      if (this.isWanted) this.request();
    } else if (wasHeld) {
      this.isWanted = false;
      this.lostAtMilliseconds = event.timeStamp;
      this.onLost();
    }
  }
}
