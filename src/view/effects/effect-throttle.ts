import type { FeelTuning } from '../../content/schemas/config/feel';
import type { RunView } from '../../sim/read';

/** A hit or a death adds to the load for about as long as its sparks last. */
const MEMORY_SECONDS = 0.4;
const EASE_SECONDS = 0.25;

/** Thins and fades the players' weapon effects as shots and hits multiply. */
export class EffectThrottle {
  /** Eased, so that a volley does not make everything flicker. */
  opacity = 1;
  /** The shares of an impact's and of a pop's sprites that are thrown. They answer at once, so a mass death is even. */
  hitShare = 1;
  popShare = 1;
  /** The share of its trail, and of what it sheds, that a shot keeps. Eased too. */
  shotShare = 1;
  private recentHits = 0;
  private recentPops = 0;

  constructor(private readonly tuning: FeelTuning['restraint']) {}

  follow({ events, members }: RunView, deltaSeconds: number): void {
    const { calmLoad, calmShots, calmPops, faintestShare } = this.tuning;
    const remembered = Math.exp(-deltaSeconds / MEMORY_SECONDS);
    this.recentHits *= remembered;
    this.recentPops *= remembered;
    for (const { type } of events) {
      if (type === 'enemy-hit') this.recentHits++;
      else if (type === 'enemy-killed') this.recentPops++;
    }
    const calm = calmLoad / Math.max(calmLoad, members.Projectile.length + this.recentHits);
    const wantedOpacity = Math.max(faintestShare, Math.sqrt(calm));
    const ease = 1 - Math.exp(-deltaSeconds / EASE_SECONDS);
    this.opacity += (wantedOpacity - this.opacity) * ease;
    this.shotShare += (calmShots / Math.max(calmShots, members.Projectile.length) - this.shotShare) * ease;
    this.hitShare = calmLoad / Math.max(calmLoad, this.recentHits);
    this.popShare = Math.sqrt(calmPops / Math.max(calmPops, this.recentPops));
  }

  reset(): void {
    this.opacity = this.shotShare = this.hitShare = this.popShare = 1;
    this.recentHits = this.recentPops = 0;
  }
}
