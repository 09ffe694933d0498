import { secondsOf } from '../core/time';
import type { RunView } from '../sim/read';
import { ageNotices } from './notices';
import { ActReader } from './readers/act-reader';
import { ApplauseReader } from './readers/applause-reader';
import { BannerReader } from './readers/banner-reader';
import { BillReader } from './readers/bill-reader';
import { BuildReader } from './readers/build-reader';
import { ChoiceReader } from './readers/choice-reader';
import { CounterReader } from './readers/counter-reader';
import { FrameRateMeter } from './readers/frame-rate-meter';
import { readGrip } from './readers/grip-reader';
import { type HintMemory, HintReader } from './readers/hint-reader';
import { MapReader } from './readers/map-reader';
import { PointerReader } from './readers/pointer-reader';
import { PressureReader } from './readers/pressure-reader';
import { ProcReader } from './readers/proc-reader';
import { readPromptView } from './readers/prompt-reader';
import { type Reader, StoreUpdate, type UiFrame } from './readers/reader';
import { readReport } from './readers/report-reader';
import { ShopReader } from './readers/shop-reader';
import { readShowstopper } from './readers/showstopper-reader';
import { ToastReader } from './readers/toast-reader';
import { TrayReader } from './readers/tray-reader';
import { readTrialView } from './readers/trial-reader';
import { readTroupe } from './readers/troupe-reader';
import { VitalsReader } from './readers/vitals-reader';
import type { UiStore } from './store';
import { createRunUiState } from './view-data';

/** Reads the run once a frame and tells the store what has changed, in one write or none. */
export class UiPresenter {
  private readonly ui: StoreUpdate;
  private readonly frameRate = new FrameRateMeter();
  private run: RunView | undefined;
  private readers: Reader[] = [];
  private lastTick = 0;

  constructor(
    private readonly store: UiStore,
    private readonly hintMemory: HintMemory,
  ) {
    this.ui = new StoreUpdate(store);
  }

  update(frame: UiFrame): void {
    const { store, ui } = this;
    const { screen, isMapOpen } = store.getState();
    ageNotices(store, frame.realDeltaSeconds);
    if (frame.settings.showFrameCounter) this.frameRate.count(frame.realDeltaSeconds, ui);
    if (frame.run !== this.run) this.follow(frame.run);
    if (screen !== 'title' && screen !== 'select' && screen !== 'loading') {
      // A fast-forward passes more ticks than time; a menu stops both.
      const { tick } = frame.run.state;
      const isWatched = screen === 'playing' && !isMapOpen;
      const seconds = Math.max(secondsOf(tick - this.lastTick), isWatched ? frame.realDeltaSeconds : 0);
      this.lastTick = tick;
      for (let i = 0; i < this.readers.length; i++) this.readers[i].read(frame, ui, seconds);
    }
    ui.publish();
  }

  /** Readers remember what they last saw, so each run has its own. */
  private follow(run: RunView): void {
    this.run = run;
    this.lastTick = run.state.tick;
    this.store.setState(createRunUiState());
    this.readers = [
      new VitalsReader(),
      new CounterReader(),
      new ApplauseReader(),
      { read: readGrip },
      new ToastReader(),
      new BuildReader(),
      new ProcReader(),
      new ActReader(),
      new BillReader(),
      new BannerReader(),
      new PointerReader(),
      new PressureReader(),
      new MapReader(),
      new HintReader(this.hintMemory),
      new ChoiceReader(),
      new ShopReader(),
      new TrayReader(),
      { read: readTroupe },
      { read: readTrialView },
      { read: readPromptView },
      { read: readShowstopper },
      { read: readReport },
    ];
  }
}
