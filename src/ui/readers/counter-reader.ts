import { shallow } from 'zustand/vanilla/shallow';
import { closenessMultiplier, type GameEvent, isVictoryLap, type RunView, xpToLeave } from '../../sim/read';
import type { MultiplierView } from '../view-data';
import { Interval, type Reader, roundTo, type StoreUpdate, type UiFrame } from './reader';

/** In a crush these change every frame, which nobody can read. */
const REFRESH_SECONDS = 0.08;
const STREAK_GAP_SECONDS = 1.6;
/** In a crowd there is never a gap, and the total of a whole Act says nothing. */
const LONGEST_STREAK_SECONDS = 6;
const DIAL_STEPS = 40;

/** Adds up one kind of gain for as long as it keeps coming. */
class Streak {
  total = 0;
  private quietSeconds = 0;
  private ageSeconds = 0;

  constructor(private readonly gainOf: (event: GameEvent) => number | undefined) {}

  follow({ events, player }: RunView, seconds: number): void {
    this.quietSeconds += seconds;
    this.ageSeconds += seconds;
    if (this.quietSeconds > STREAK_GAP_SECONDS) this.total = this.ageSeconds = 0;
    for (const event of events) {
      const gain = this.gainOf(event);
      if (gain === undefined || event.owner !== player.index) continue;
      if (this.ageSeconds > LONGEST_STREAK_SECONDS) this.total = this.ageSeconds = 0;
      this.total += gain;
      this.quietSeconds = 0;
    }
  }
}

export class CounterReader implements Reader {
  private readonly refresh = new Interval(REFRESH_SECONDS);
  private readonly xp = new Streak((event) => (event.type === 'xp-gained' ? event.xp : undefined));
  private readonly tickets = new Streak((event) => (event.type === 'tickets-gained' ? event.tickets : undefined));

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    this.xp.follow(run, playedSeconds);
    this.tickets.follow(run, playedSeconds);
    const isHalted = playedSeconds === 0 || run.state.phase !== 'playing';
    if (!this.refresh.isDue(playedSeconds) && !isHalted) return;

    const { level, xp, tickets } = run.player.progress;
    const share = Math.min(1, xp / xpToLeave(level, run.content.config.progression));
    const { experience } = ui.shown;
    if (level !== experience.level || share !== experience.share) ui.set('experience', { level, share });
    ui.set('tickets', tickets);
    ui.set('kills', run.player.tally.kills);
    ui.set('boxOffice', run.player.tally.boxOffice);
    const multiplier = describeMultiplier(run);
    if (!shallow(multiplier, ui.shown.multiplier)) ui.set('multiplier', multiplier);
    ui.set('xpGain', this.xp.total);
    ui.set('ticketGain', this.tickets.total);
  }
}

function describeMultiplier(run: RunView): MultiplierView {
  const { nearnessBonus, flairBonus } = run.content.config.tricks.closeness;
  const { nearness, flair } = run.player.tricks;
  const shareOf = (bonus: number): number => bonus && roundTo(bonus / (nearnessBonus + flairBonus), DIAL_STEPS);
  return {
    value: closenessMultiplier(run, run.player),
    nearnessShare: shareOf(nearness * nearnessBonus),
    flairShare: shareOf(flair * flairBonus),
    isVictoryLap: isVictoryLap(run),
  };
}
