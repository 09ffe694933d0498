import type { GameEventType } from '../../sim/events';
import { xpToLeave } from '../../sim/progression/xp';
import type { World } from '../../sim/world';
import { Interval, type Reader, type StoreUpdate, type UiFrame } from './reader';

/** In a crush these change every frame, which nobody can read. */
const REFRESH_SECONDS = 0.08;
const STREAK_GAP_SECONDS = 1.6;

/** Adds up one kind of gain for as long as it keeps coming. */
class Streak {
  total = 0;
  private quietSeconds = 0;

  constructor(private readonly type: GameEventType) {}

  follow({ events: { records, count } }: World, seconds: number): void {
    this.quietSeconds += seconds;
    if (this.quietSeconds > STREAK_GAP_SECONDS) this.total = 0;
    for (let i = 0; i < count; i++) {
      if (records[i].type !== this.type) continue;
      this.total += records[i].amount;
      this.quietSeconds = 0;
    }
  }
}

export class CounterReader implements Reader {
  private readonly refresh = new Interval(REFRESH_SECONDS);
  private readonly xp = new Streak('xp-gained');
  private readonly tickets = new Streak('tickets-gained');

  read({ world }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    this.xp.follow(world, playedSeconds);
    this.tickets.follow(world, playedSeconds);
    const isHalted = playedSeconds === 0 || world.state.phase !== 'playing';
    if (!this.refresh.isDue(playedSeconds) && !isHalted) return;

    const { level, xp, tickets } = world.state.progress;
    const share = Math.min(1, xp / xpToLeave(level, world.content.config.progression));
    const { experience } = ui.shown;
    if (level !== experience.level || share !== experience.share) ui.set('experience', { level, share });
    ui.set('tickets', tickets);
    ui.set('kills', world.state.tally.kills);
    ui.set('xpGain', this.xp.total);
    ui.set('ticketGain', this.tickets.total);
  }
}
