import { lerp } from '../../core/maths';
import type { Reader, StoreUpdate, UiFrame } from './reader';

/** Losing this share of max health gives the strongest glow. */
const WORST_LOSS_SHARE = 0.3;
const FAINTEST_GLOW = 0.12;
/** Losses add up, and each counts for half as much after this long. */
const HALF_LIFE_SECONDS = 0.5;
/** Longer than the gap between two touches, so that wading gives a steady glow and not a strobe. */
const HOLD_SECONDS = 0.7;

export class VitalsReader implements Reader {
  private recentLossShare = 0;
  private holdSecondsLeft = 0;

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    // Rounded up, so that nobody who is alive reads 0.
    const health = Math.ceil(run.player.health);
    const { maxHealth } = run.player.stats;
    const { vitals } = ui.shown;
    if (health !== vitals.health || maxHealth !== vitals.maxHealth) ui.set('vitals', { health, maxHealth });

    let lost = 0;
    for (const event of run.events) {
      if (event.type === 'player-hurt' && event.owner === run.player.index) lost += event.healthLost;
    }
    this.recentLossShare = this.recentLossShare * 0.5 ** (playedSeconds / HALF_LIFE_SECONDS) + lost / maxHealth;
    if (lost > 0) {
      ui.set('hurt', lerp(FAINTEST_GLOW, 1, Math.min(1, this.recentLossShare / WORST_LOSS_SHARE)));
      this.holdSecondsLeft = HOLD_SECONDS;
    } else if ((this.holdSecondsLeft -= playedSeconds) <= 0) ui.set('hurt', 0);
  }
}
