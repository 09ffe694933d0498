import type { OpenedRun } from '../../save/run/open-run';
import type { Verb } from '../../sim/command';
import type { RunSetup } from '../../sim/state/run';
import type { RunTerms, UiActions } from '../../ui/actions';
import type { Screen, UiStore } from '../../ui/store';
import type { Autosaver } from '../saving/autosaver';
import type { GameFlow } from './game-flow';
import type { Run } from './run';
import type { RunFactory } from './run-factory';
import { TitleBackdrop } from './title-backdrop';

/** A new room, the one of a link, or that of a saved run. */
export type RoomRequest =
  { type: 'invite' } | { type: 'link'; code: string } | { type: 'saved'; name: string; acceptsLosses: boolean };

const BEFORE_A_RUN: readonly Screen[] = ['title', 'select'];
const OUT_OF_PLAY: readonly Screen[] = ['paused', 'defeat', 'victory'];

/** What the screens' buttons do. Each works only on its own screens, so a late or second click does nothing. */
export class MenuActions implements UiActions {
  /** Set by the composition root, which fetches the code of rooms when one is first asked for. */
  openRoom: (request: RoomRequest) => Promise<void> = async () => {};

  constructor(
    private readonly flow: GameFlow,
    private readonly runFactory: RunFactory,
    private readonly autosaver: Autosaver,
    private readonly store: UiStore,
    readonly playCue: UiActions['playCue'],
  ) {}

  /** Opens the first screen: this Performer's run, or else the title. */
  open(performerId: string | undefined): void {
    if (performerId) this.beginRun(this.runFactory.createLinkedRun(performerId));
    else this.showBackdrop();
  }

  openTitle(): void {
    if (this.isOn(BEFORE_A_RUN)) this.flow.openMenu('title');
  }

  openSelect(): void {
    this.quit();
    if (this.flow.run) return;
    // An import may have locked the tier that was chosen before it.
    this.store.setState(({ selectedTier }) => ({ selectedTier: this.runFactory.allowedTier(selectedTier) }));
    this.flow.openMenu('select');
  }

  previewPerformer(id: string): void {
    const { scene } = this.flow;
    if (!(scene instanceof TitleBackdrop)) return;
    scene.showPerformer(id);
    this.store.setState({ selectedPerformer: id });
  }

  startRun(performerId: string, seed: string, terms?: Partial<RunTerms>): void {
    if (this.isOn(BEFORE_A_RUN)) this.beginRun(this.runFactory.createRun(performerId, seed, terms));
  }

  startDaily(): void {
    if (this.isOn(BEFORE_A_RUN)) this.beginRun(this.runFactory.createDailyRun(Date.now()));
  }

  startChallenge(id: string, performerId: string): void {
    if (this.isOn(BEFORE_A_RUN)) this.beginRun(this.runFactory.createChallengeRun(id, performerId));
  }

  /** The run that a ghost played. */
  startOnTerms(setup: RunSetup): void {
    if (this.isOn(BEFORE_A_RUN)) this.beginRun(this.runFactory.createRunOnTerms(setup));
  }

  invite(): void {
    if (this.isOn(BEFORE_A_RUN)) void this.openRoom({ type: 'invite' });
  }

  /** A room's saved run, without the room. */
  playAlone(opened: OpenedRun, storedName: string | undefined): void {
    if (!this.flow.run) this.beginSavedRun(opened, storedName, { isPaused: true });
  }

  async continueRun(name: string, acceptsLosses = false): Promise<void> {
    if (this.autosaver.isOfRoom(name)) return this.openRoom({ type: 'saved', name, acceptsLosses });
    const opened = this.isOn(BEFORE_A_RUN) && (await this.autosaver.open(name, acceptsLosses));
    // A run that goes on changed does not take over its record, which stays as it was.
    if (opened && this.isOn(BEFORE_A_RUN))
      this.beginSavedRun(opened, acceptsLosses ? undefined : name, { isPaused: true });
  }

  retryAct(): void {
    const checkpoint = this.isOn(['defeat']) && this.autosaver.openCheckpoint();
    if (checkpoint) this.beginSavedRun(checkpoint.opened, checkpoint.name, { isPaused: false });
  }

  choose(index: number, verb?: Verb): void {
    this.flow.choose(index, verb);
  }

  pause(): void {
    this.flow.pause();
  }

  resume(): void {
    this.flow.resume();
  }

  restart(kind: 'same-seed' | 'new-seed'): void {
    const { run } = this.flow;
    if (!run || !this.isOn(OUT_OF_PLAY)) return;
    const isDailyAgain = kind === 'new-seed' && this.autosaver.isDaily;
    this.autosaver.finish();
    this.beginRun(isDailyAgain ? this.runFactory.createDailyRun(Date.now()) : this.runFactory.createRerun(run, kind));
  }

  quit(): void {
    if (this.isOn(OUT_OF_PLAY)) this.showBackdrop();
  }

  giveUp(): void {
    if (!this.isOn(OUT_OF_PLAY)) return;
    this.autosaver.finish();
    this.showBackdrop();
  }

  cheat(name: string, amount?: number): void {
    this.flow.run?.cheat({ name, amount });
  }

  private beginRun(run: Run): void {
    this.autosaver.track(run);
    this.flow.setScene(run);
  }

  private beginSavedRun(opened: OpenedRun, storedName: string | undefined, { isPaused }: { isPaused: boolean }): void {
    const run = this.runFactory.resumeRun(opened);
    this.autosaver.track(run, opened.papers, storedName);
    this.flow.setScene(run, isPaused);
  }

  private showBackdrop(): void {
    const last = this.flow.run?.player.performer ?? this.store.getState().selectedPerformer;
    const selectedPerformer = this.runFactory.allowedPerformer(last);
    this.store.setState({ selectedPerformer });
    this.flow.setScene(this.runFactory.createBackdrop(selectedPerformer));
  }

  private isOn(screens: readonly Screen[]): boolean {
    return screens.includes(this.flow.screen);
  }
}
