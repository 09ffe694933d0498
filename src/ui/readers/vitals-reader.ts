import { clamp } from '../../core/maths';
import type { Reader, StoreUpdate, UiFrame } from './reader';

/** Losing this share of max health gives the strongest flash. */
const WORST_LOSS_SHARE = 0.35;
const FAINTEST_FLASH = 0.3;
const FLASH_SECONDS = 0.8;

export class VitalsReader implements Reader {
  private flashSecondsLeft = 0;

  read({ world }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    // Rounded up, so that nobody who is alive reads 0.
    const health = Math.ceil(world.state.player.health);
    const { maxHealth } = world.stats.player;
    const { vitals } = ui.shown;
    if (health !== vitals.health || maxHealth !== vitals.maxHealth) ui.set('vitals', { health, maxHealth });

    let lost = 0;
    const { records, count } = world.events;
    for (let i = 0; i < count; i++) if (records[i].type === 'player-hurt') lost += records[i].amount;
    if (lost > 0) {
      const severity = clamp(lost / maxHealth / WORST_LOSS_SHARE, 0, 1);
      ui.set('hurt', { key: world.state.tick, strength: FAINTEST_FLASH + (1 - FAINTEST_FLASH) * severity });
      this.flashSecondsLeft = FLASH_SECONDS;
    } else if ((this.flashSecondsLeft -= playedSeconds) <= 0) ui.set('hurt', null);
  }
}
