/** Demand is averaged over about as long as a burst lasts. */
const MEMORY_SECONDS = 0.45;

/** Holds one sort of effect to a share of the picture, whatever content asks for. */
export class CoverageBudget {
  /** How much of what is asked for may be drawn. It changes between frames, so one frame's effects fare alike. */
  share = 1;
  private askedShareSeconds = 0;
  private credit = 0;

  constructor(private readonly pictureShare: number) {}

  /** Something would take this share of the picture for this long, if it were drawn in full. */
  ask(pictureShare: number, seconds: number): void {
    this.askedShareSeconds += pictureShare * seconds;
  }

  /** True for this share of the calls, evenly. A few whole rings read better than many faint ones. */
  takeTurn(share: number): boolean {
    this.credit += share;
    if (this.credit < 1) return false;
    this.credit--;
    return true;
  }

  advance(deltaSeconds: number): void {
    this.askedShareSeconds *= Math.exp(-deltaSeconds / MEMORY_SECONDS);
    this.share = this.pictureShare / Math.max(this.pictureShare, this.askedShareSeconds / MEMORY_SECONDS);
  }

  reset(): void {
    this.share = 1;
    this.askedShareSeconds = this.credit = 0;
  }
}
