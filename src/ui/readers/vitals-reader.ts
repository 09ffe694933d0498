import { clamp } from '../../core/maths';
import type { Reader, StoreUpdate, UiFrame } from './reader';

/** Losing this share of max health gives the strongest flash. */
const WORST_LOSS_SHARE = 0.35;
const FAINTEST_FLASH = 0.3;
const FLASH_SECONDS = 0.8;

export class VitalsReader implements Reader {
  private flashSecondsLeft = 0;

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
    if (lost > 0) {
      const severity = clamp(lost / maxHealth / WORST_LOSS_SHARE, 0, 1);
      ui.set('hurt', { key: run.state.tick, strength: FAINTEST_FLASH + (1 - FAINTEST_FLASH) * severity });
      this.flashSecondsLeft = FLASH_SECONDS;
    } else if ((this.flashSecondsLeft -= playedSeconds) <= 0) ui.set('hurt', null);
  }
}
