import type { Trick } from '../../content/schemas/config/tricks';
import { FULL_APPLAUSE, ovationTicksOf, type RunView } from '../../sim/read';
import type { Reader, StoreUpdate, UiFrame } from './reader';

const CALL_SECONDS = 1.6;
/** The meter moves in this many steps, so that it is not redrawn on every frame. */
const METER_STEPS = 100;

export class ApplauseReader implements Reader {
  private called: Trick | undefined;
  private times = 0;
  private calls = 0;
  private callSecondsLeft = 0;

  read({ run }: UiFrame, ui: StoreUpdate, playedSeconds: number): void {
    const { applause, ovationTicksLeft } = run.player.tricks;
    const isOvation = ovationTicksLeft > 0;
    const exact = isOvation ? ovationTicksLeft / ovationTicksOf(run, run.player) : applause / FULL_APPLAUSE;
    const share = Math.floor(exact * METER_STEPS) / METER_STEPS;
    const shown = ui.shown.applause;
    if (share !== shown.share || isOvation !== shown.isOvation) ui.set('applause', { share, isOvation });

    this.callSecondsLeft -= playedSeconds;
    if (this.callSecondsLeft <= 0) {
      this.called = undefined;
      ui.set('trickCall', null);
    }
    for (const event of run.events) {
      if (event.type === 'trick' && event.owner === run.player.index) this.call(run, event.trick, event.times, ui);
    }
  }

  /**
   * A recent call of a better trick is kept, or a bounce's kills would always replace it. A repeat only counts up,
   * since some tricks come several times a second.
   */
  private call({ content }: RunView, trick: Trick, times: number, ui: StoreUpdate): void {
    const { tricks } = content.config.tricks;
    const { icon, calls, applause } = tricks[trick];
    const isFresh = this.callSecondsLeft > CALL_SECONDS / 2;
    if (this.called && isFresh && applause < tricks[this.called].applause) return;
    if (trick !== this.called) {
      this.times = 0;
      this.calls++;
    }
    this.times += times;
    this.called = trick;
    this.callSecondsLeft = CALL_SECONDS;
    ui.set('trickCall', { key: this.calls, icon, text: calls[this.calls % calls.length], times: this.times });
  }
}
