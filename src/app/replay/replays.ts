import { h } from 'preact';
import { createStore } from 'zustand/vanilla';
import type { Content } from '../../content/catalog';
import { readFragment } from '../../core/packed-text';
import type { Controls } from '../../input/controls';
import type { RunEntry } from '../../save/career/progress';
import { type Ghost, GHOST_FRAGMENT, isSolo, summarise } from '../../save/replay/ghost';
import type { Keyframe } from '../../save/replay/keyframe';
import { type PackedReplay, packReplay, type Replay } from '../../save/replay/replay';
import { listProtected, type ReplayLibrary } from '../../save/replay/replay-library';
import type { SaveRepository } from '../../save/save-repository';
import type { PlayerName } from '../../settings/player-name';
import { ProblemNotice } from '../../ui/replay/problem-notice';
import type { ReplayActions, ReplayState } from '../../ui/replay/replay-actions';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { GameFlow } from '../flow/game-flow';
import type { MenuActions } from '../flow/menu-actions';
import type { Run } from '../flow/run';
import type { Poller } from '../loop/frame-loop';
import type { Autosaver } from '../saving/autosaver';
import type { ReplayScreens } from './replay-screens';

/** A run that is given up sooner would only push a better replay off the list. */
const SHORTEST_ABANDONED_SECONDS = 10;

export interface ReplayParts {
  content: Content;
  library: ReplayLibrary;
  repository: SaveRepository;
  flow: GameFlow;
  actions: MenuActions;
  autosaver: Autosaver;
  view: GameView;
  controls: Controls;
  store: UiStore;
  playerName: PlayerName;
}

export interface OpenedReplay extends Replay {
  packed: PackedReplay;
  isForeign: boolean;
  /** Only for the run that has just been played, which has left some of its last seconds. */
  keyframes?: readonly Keyframe[];
}

/** Keeps each finished run's replay and ghost. The screens that show them are fetched when they are first asked for. */
export class Replays implements ReplayActions, Poller {
  readonly state = createStore<ReplayState>(() => ({
    listings: [],
    isStorageFailing: false,
    hasFinishedReplay: false,
    race: null,
    standing: null,
    ghostTag: null,
    recordsTab: 0,
    screen: null,
  }));
  /** Taken on in this visit, so that it is raced even if it could not be stored. */
  rival: { ghost: Ghost; isVerified: boolean } | undefined;
  private finished: Promise<OpenedReplay> | undefined;
  private screens: ReplayScreens | undefined;
  private isOpening = false;

  constructor(readonly parts: ReplayParts) {
    parts.autosaver.onFinish = (run, entry) => this.keepRun(run, entry);
  }

  /** A link waits for the title, so that it interrupts no run. */
  watchAddress(window: Window): void {
    let shownText: string | undefined;
    const check = (): void => {
      const text = readFragment(window.location.hash, GHOST_FRAGMENT);
      if (text === undefined) shownText = undefined;
      if (text === shownText || this.parts.flow.screen !== 'title' || this.isOpening) return;
      shownText = text;
      const forget = (): void => {
        shownText = undefined;
        window.history.replaceState(null, '', window.location.pathname + window.location.search);
      };
      this.open((screens) => screens.openLink(text!, forget));
    };
    window.addEventListener('hashchange', check);
    this.parts.flow.subscribe(check);
  }

  poll(realDeltaSeconds: number): void {
    this.screens?.viewer?.poll(realDeltaSeconds);
  }

  refresh(): void {
    this.parts.library.list().then(
      (listings) => this.state.setState({ listings }),
      () => this.state.setState({ isStorageFailing: true }),
    );
  }

  setKept(id: string, isKept: boolean): void {
    void this.write((library) => library.setKept(id, isKept));
  }

  watch(id: string): void {
    this.open(async (screens) => screens.watch(await screens.readStored(id), 'start'));
  }

  showDetails(id: string): void {
    this.open(async (screens) => screens.showDetails(await screens.readStored(id)));
  }

  openFile(file: Blob): void {
    this.open(async (screens) => screens.showDetails(await screens.readFile(file)));
  }

  watchFinished(from: 'start' | 'last-seconds'): void {
    this.open(async (screens) => screens.watch(await this.finished!, from));
  }

  shareFinished(): void {
    this.open(async (screens) => screens.share((await this.finished!).ghost, this.state.getState().race));
  }

  /** Changes the library, and shows how that went. Never rejects. */
  async write(job: (library: ReplayLibrary) => Promise<unknown>): Promise<void> {
    const isStorageFailing = await job(this.parts.library).then(
      () => false,
      () => true,
    );
    this.state.setState({ isStorageFailing });
    this.refresh();
  }

  private keepRun({ world, recorder }: Run, entry: RunEntry): void {
    const isSlight = entry.outcome === 'abandoned' && entry.seconds < SHORTEST_ABANDONED_SECONDS;
    this.state.setState({ hasFinishedReplay: !isSlight });
    if (isSlight || !recorder) return;
    const summary = summarise(world, entry, recorder.seat);
    const ghost = { ...summary, track: recorder.track };
    const finished = (this.finished = recorder.finish().then(async (action) => {
      return {
        ghost,
        action,
        packed: await packReplay(ghost, action),
        isForeign: false,
        keyframes: recorder.keyframes,
      };
    }));
    this.rival = undefined;
    void this.write(async (library) => {
      const how = { addedAt: entry.endedAt, isKept: false, isForeign: false };
      const [packed] = await Promise.all([
        finished.then((replay) => replay.packed),
        library.add({ ...summary, recording: recorder.flush() }, how),
        !entry.wasCheated && isSolo(entry.setup) ? library.noteRun(ghost) : Promise.resolve(),
      ]);
      await library.completeDraft(packed);
      // Another tab may have set a record, or replaced the save.
      await this.parts.repository.load();
      const saves = this.parts.repository.state.getState();
      // Otherwise there are records that cannot be seen from here, and their replays must stay.
      if (!saves.storageProblem) await library.rollOff(listProtected(saves));
    });
  }

  /** One at a time, so that a second press does nothing. */
  private open(job: (screens: ReplayScreens) => Promise<void> | void): void {
    if (this.isOpening) return;
    this.isOpening = true;
    const close = (): void => this.state.setState({ screen: null });
    const message = 'This part of the game could not be fetched. Check the connection, and reload the page.';
    void import('./replay-screens')
      .then(
        ({ ReplayScreens }) => (this.screens ??= new ReplayScreens(this)).attempt(job),
        () => this.state.setState({ screen: h(ProblemNotice, { message, close }) }),
      )
      .finally(() => (this.isOpening = false));
  }
}
