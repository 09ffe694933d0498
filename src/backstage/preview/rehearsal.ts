import type { Inspector } from '../../app/debug/inspector';
import { Director } from '../../app/scenarios/director';
import type { Theatre } from '../../app/scenarios/scenario';
import type { Sandbox } from '../arena/sandbox';
import type { Moment } from '../config/moment';
import type { Subject } from './endowments';
import type { Turn } from './turns';
import type { Reel } from '../lab/reel';

/** The game in a preview's frame, as Backstage commands it. This code runs in the frame, with the game's own classes. */
export class Rehearsal {
  readonly theatre: Theatre;

  /** `game` is what stands behind `window.circussy`. */
  constructor(readonly game: Inspector) {
    this.theatre = game.theatre;
  }

  /** A held game ticks only by `game.advance`, and draws only what has changed. */
  hold(isHeld: boolean): void {
    this.theatre.runner.setPaused('manual', isHeld);
  }

  async showTuning(moment: Moment): Promise<void> {
    const { stageMoment } = await import('../config/moment');
    await this.direct((director) => stageMoment(director, moment));
  }

  async openReel(scenario: string): Promise<Reel> {
    return (await import('../lab/reel')).Reel.open(this.game, scenario);
  }

  async openSandbox(seed: string, actIndex: number): Promise<Sandbox> {
    return (await import('../arena/sandbox')).Sandbox.open(this.theatre, seed, actIndex);
  }

  /** A person plays the run on stage until they pause it or click elsewhere. Then its own pilot goes on. */
  async lendControls(): Promise<void> {
    const { flow, shows } = this.theatre;
    const { run } = flow;
    if (!run) return;
    const { pilot } = run;
    const frame = window.frameElement as HTMLElement;
    run.pilot = shows.person;
    frame.inert = false;
    window.focus();
    // Resuming is what captures the mouse.
    flow.pause();
    flow.resume();
    const lending = new AbortController();
    let unsubscribe = (): void => undefined;
    await new Promise((end) => {
      unsubscribe = flow.subscribe(() => (flow.screen === 'paused' || flow.run !== run) && end(undefined));
      addEventListener('blur', end, { signal: lending.signal });
    });
    unsubscribe();
    lending.abort();
    run.pilot = pilot;
    frame.inert = true;
    window.parent.focus();
    flow.resume();
  }

  async showTurn(turn: Turn, subject: Subject): Promise<void> {
    const { TURNS } = await import('./turns');
    await this.direct((director) => TURNS[turn](director, subject));
  }

  async playWith(subject: Subject): Promise<void> {
    await (await import('./turns')).playWith(this.theatre, subject);
  }

  /** Stages something that is not among the scenarios. */
  direct(stage: (director: Director) => Promise<void>): Promise<void> {
    return this.theatre.fastForward.takeOver(() => stage(new Director(this.theatre)));
  }
}
