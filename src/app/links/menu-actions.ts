import type { UiActions } from '../../ui/actions';
import type { Screen, UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { ShowMaker } from '../flow/show-maker';
import { TitleBackdrop } from '../flow/title-backdrop';

const BEFORE_A_RUN: readonly Screen[] = ['title', 'select'];
const OUT_OF_PLAY: readonly Screen[] = ['paused', 'defeat', 'victory'];

/** What the screens' buttons do. Each works only on its own screens, so a late or second click does nothing. */
export class MenuActions implements UiActions {
  constructor(
    private readonly flow: GameFlow,
    private readonly shows: ShowMaker,
    private readonly store: UiStore,
    readonly playCue: UiActions['playCue'],
  ) {}

  /** The first thing of a visit: this Performer's run, or else the title. */
  open(performerId: string | undefined): void {
    if (performerId) this.stageRun(performerId, '');
    else this.stageBackdrop();
  }

  openTitle(): void {
    if (this.isOn(BEFORE_A_RUN)) this.flow.openMenu('title');
  }

  openSelect(): void {
    this.quit();
    if (!this.flow.run) this.flow.openMenu('select');
  }

  previewPerformer(id: string): void {
    const { show } = this.flow;
    if (!(show instanceof TitleBackdrop)) return;
    show.showPerformer(id);
    this.store.setState({ selectedPerformer: id });
  }

  startRun(performerId: string, seed: string): void {
    if (this.isOn(BEFORE_A_RUN)) this.stageRun(performerId, seed);
  }

  choose(index: number): void {
    this.flow.choose(index);
  }

  resume(): void {
    this.flow.resume();
  }

  restart(kind: 'same-seed' | 'new-seed'): void {
    const { run } = this.flow;
    if (run && this.isOn(OUT_OF_PLAY)) this.flow.stage(this.shows.createRerun(run, kind));
  }

  quit(): void {
    if (this.isOn(OUT_OF_PLAY)) this.stageBackdrop();
  }

  cheat(name: string, amount?: number): void {
    this.flow.run?.cheat({ name, amount });
  }

  private stageRun(performerId: string, seed: string): void {
    this.store.setState({ selectedPerformer: performerId });
    this.flow.stage(this.shows.createRun(performerId, seed));
  }

  private stageBackdrop(): void {
    this.flow.stage(this.shows.createBackdrop(this.store.getState().selectedPerformer));
  }

  private isOn(screens: readonly Screen[]): boolean {
    return screens.includes(this.flow.screen);
  }
}
