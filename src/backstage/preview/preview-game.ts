import type { Inspector } from '../../app/debug/inspector';
import type { GameParts } from '../../app/scenarios/scenario';
import { ScenarioDriver } from '../../app/scenarios/scenario-driver';
import type { SetPiece } from '../../content/schemas/set-piece';
import type { ArenaChoice } from '../arena/arena-choice';
import type { Sandbox } from '../arena/sandbox';
import type { ScenarioPlayer } from '../lab/scenario-player';
import type { Demo } from './demos';
import type { Subject } from './grants';
import type { ActMoment } from './play-moment';
import type { TuningStart } from './stage-tuning';

/** Backstage's handle on the game in a preview. This code runs in the frame, with the game's own classes. */
export class PreviewGame {
  readonly parts: GameParts;
  private wantedPiece: SetPiece | undefined;
  private staged: { piece: SetPiece; turnTo: (degrees: number) => void } | undefined;

  /** `game` is the object behind `window.circussy`. */
  constructor(readonly game: Inspector) {
    this.parts = game.parts;
  }

  /** A paused game ticks only by `game.advance`, and draws only what has changed. */
  setPaused(isPaused: boolean): void {
    this.parts.runner.setPaused('manual', isPaused);
  }

  async showTuning(start: TuningStart): Promise<void> {
    const { stageTuning } = await import('./stage-tuning');
    await this.direct((driver) => stageTuning(driver, start));
  }

  async openScenario(scenario: string): Promise<ScenarioPlayer> {
    return (await import('../lab/scenario-player')).ScenarioPlayer.open(this.game, scenario);
  }

  async openSandbox(choice: ArenaChoice): Promise<Sandbox> {
    return (await import('../arena/sandbox')).Sandbox.open(this.parts, choice);
  }

  /** Gives the run to the user's devices until they pause or click elsewhere. */
  async giveControls(): Promise<void> {
    const { flow, runFactory } = this.parts;
    const { run } = flow;
    if (!run) return;
    const { source } = run;
    const frame = window.frameElement as HTMLElement;
    run.source = runFactory.human;
    frame.inert = false;
    window.focus();
    // Resuming is what captures the mouse.
    flow.pause();
    flow.resume();
    const listening = new AbortController();
    let unsubscribe = (): void => undefined;
    await new Promise((end) => {
      unsubscribe = flow.subscribe(() => (flow.screen === 'paused' || flow.run !== run) && end(undefined));
      addEventListener('blur', end, { signal: listening.signal });
    });
    unsubscribe();
    listening.abort();
    run.source = source;
    frame.inert = true;
    window.parent.focus();
    flow.resume();
  }

  async showDemo(demo: Demo, subject: Subject): Promise<void> {
    const { DEMOS } = await import('./demos');
    await this.direct((driver) => DEMOS[demo](driver, subject));
  }

  async playWith(subject: Subject): Promise<void> {
    await (await import('./demos')).playWith(this.parts, subject);
  }

  async playMoment(moment: ActMoment): Promise<void> {
    const { playMoment } = await import('./play-moment');
    await this.direct((driver) => playMoment(driver, this.parts, moment));
  }

  /** `degrees` go round it from its front. Of several that are asked for while one loads, only the last is built. */
  async showSetPiece(piece: SetPiece, degrees: number): Promise<void> {
    const { stageSetPiece } = await import('./stage-set-piece');
    this.wantedPiece = piece;
    // The loading screen would cover the last picture at every stroke.
    this.parts.overlay.style.display = 'none';
    await this.direct(async (driver) => {
      if (this.wantedPiece !== piece) return;
      if (this.staged?.piece !== piece) this.staged = { piece, turnTo: await stageSetPiece(driver, piece) };
      this.staged.turnTo(degrees);
    });
  }

  /** Stages something that is not among the scenarios. */
  direct(stage: (driver: ScenarioDriver) => Promise<void>): Promise<void> {
    return this.parts.fastForward.takeOver(() => stage(new ScenarioDriver(this.parts)));
  }
}
