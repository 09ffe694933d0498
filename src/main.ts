// The composition root: everything that lives as long as the page is made here, and handed what it needs.
import referencePaths from 'virtual:reference-paths';
import type { Benchmark } from './app/benchmark/benchmark';
import { FastForward } from './app/debug/fast-forward';
import { Inspector } from './app/debug/inspector';
import { humanSource } from './app/flow/command-source';
import { GameFlow } from './app/flow/game-flow';
import { MenuActions } from './app/flow/menu-actions';
import { RunFactory } from './app/flow/run-factory';
import { readLaunchOptions, wasReloaded } from './app/launch-options';
import { ActLoader } from './app/loading/act-loader';
import type { LoadingWorker } from './app/loading/loading-worker';
import { NeedsWatcher } from './app/loading/needs-watcher';
import type { StageLog } from './app/loading/stage-log';
import { FrameLoop } from './app/loop/frame-loop';
import { FramePresenter } from './app/loop/frame-presenter';
import { GameLoopRunner } from './app/loop/game-loop-runner';
import { HitStopTrigger } from './app/loop/hit-stop-trigger';
import { PackManager } from './app/packs/pack-manager';
import type { PackStartup } from './app/packs/pack-startup';
import { tryOnWorker } from './app/packs/trial-on-worker';
import { GhostRace } from './app/replay/ghost-race';
import { Replays } from './app/replay/replays';
import { Autosaver } from './app/saving/autosaver';
import { askForPersistentStorage } from './app/saving/persistent-storage';
import { createSaveActions } from './app/saving/save-actions';
import { tellStorageProblems } from './app/saving/storage-notices';
import { WorkerWriter } from './app/saving/worker-writer';
import { AudioFrameListener } from './app/wiring/audio';
import { withAutoPick } from './app/wiring/auto-pick';
import { showBelongings } from './app/wiring/career';
import { InputPoller, listenToControls } from './app/wiring/controls';
import { publishScreen, uiListener } from './app/wiring/interface';
import { finishPackStartup } from './app/wiring/packs';
import { pauseWhileHidden, redrawOnChange, warnIfTouchOnly } from './app/wiring/page';
import { withTrayPicks } from './app/wiring/tray';
import { AudioSystem } from './audio/audio-system';
import { SilentPlayer } from './audio/sound-player';
import { openPlayer } from './audio/web/howler-player';
import type { Content } from './content/catalog';
import { ReferenceGraph } from './content/needs';
import { Controls } from './input/controls';
import { RumblePresenter } from './input/rumble/rumble-presenter';
import { RumbleService } from './input/rumble/rumble-service';
import { currentCareer } from './save/career/pack-careers';
import type { Career } from './save/career/progress';
import { IndexedDbStore } from './save/indexed-db-store';
import { ReplayLibrary } from './save/replay/replay-library';
import { SaveRepository } from './save/save-repository';
import { MemorySaveStore } from './save/save-store';
import { HintMemory } from './settings/hint-memory';
import { browserStore, LocalRecords } from './settings/local-records';
import { PlayerName } from './settings/player-name';
import { defaultSettings } from './settings/settings';
import { createSettingsStore } from './settings/settings-store';
import { fetchIconsAtFirstMove, loadBundledIcons } from './ui/add-icons';
import { DOOR_POSTER } from './ui/bill/paint-door-poster';
import { mountUi } from './ui/mount';
import { MenuNavigator } from './ui/navigation/menu-navigator';
import { flashNotice, showCaption } from './ui/notices';
import { UiPresenter } from './ui/presenter';
import { createUiStore } from './ui/store';
import { CastLayer } from './view/cast/cast-layer';
import { EffectsLayer } from './view/effects/effects-layer';
import { GameView } from './view/game-view';
import { DoorPosters } from './view/house/door-posters';
import { HouseLayer } from './view/house/house-layer';
import { Shading } from './view/shading/shading';

const SAVE_DATABASE = 'circussy-one';
const REPLAY_DATABASE = 'circussy-one-replays';
/** The page, the graphics driver and the scenery's two workers. */
const CORES_FOR_LOADING = 4;

/** What boot.ts has prepared. */
export interface BootResult {
  canvas: HTMLCanvasElement;
  overlay: HTMLElement;
  content: Content;
  loadingWorker: LoadingWorker;
  log: StageLog;
  packs: PackStartup;
  /** Set in a Backstage preview, which saves nothing and sets up its own scenes. */
  preview: { isSilent: boolean } | undefined;
  /** Raised by `fail`, which replaces the game with a page that tells why. */
  shutdown: AbortSignal;
  fail: (error: unknown) => void;
}

export async function assemble(boot: BootResult): Promise<Inspector> {
  const { canvas, overlay, content, loadingWorker, log, packs, preview, shutdown, fail } = boot;
  const options = readLaunchOptions(location.search, content);

  const store = createUiStore(content);
  if (!options.performer) store.setState({ selectedTier: options.tier, selectedMode: options.mode ?? 'show' });
  const tellOfStorage = tellStorageProblems(store);
  const records = new LocalRecords(browserStore(window), tellOfStorage);
  const isKept = options.scenario === undefined && !preview;
  const saveStore = isKept ? new IndexedDbStore(SAVE_DATABASE) : new MemorySaveStore();
  const repository = new SaveRepository(saveStore, tellOfStorage);
  const prefersReducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const settings = createSettingsStore(records, defaultSettings({ prefersReducedMotion }), {
    quality: options.quality,
    // A preview is small, and the work of the tools round it must not blur it.
    resolutionScale: preview?.isSilent ? 1 : undefined,
  });

  const shading = new Shading();
  const cast = await log.run('cast', () => new CastLayer(content, shading));
  const effects = await log.run('effects', () => new EffectsLayer(content, shading));
  const view = await log.run(
    'renderer',
    () =>
      new GameView(canvas, content, shading, [
        cast,
        effects,
        new HouseLayer(shading),
        new DoorPosters(shading, DOOR_POSTER),
      ]),
  );
  view.onRecoveryFailed = fail;
  view.autoQuality.applySettings(settings.getState());
  settings.subscribe((changed) => view.autoQuality.applySettings(changed));

  let allowSynthesis = (): void => undefined;
  const whenCoresAreFree = new Promise<void>((resolve) => (allowSynthesis = resolve));
  if (navigator.hardwareConcurrency > CORES_FOR_LOADING) allowSynthesis();
  const player = await log.run('sound device', () =>
    preview?.isSilent ? new SilentPlayer() : openPlayer(content.config.mix, whenCoresAreFree),
  );
  const audio = new AudioSystem(content, player, (text) => showCaption(store, text));
  shutdown.addEventListener('abort', () => audio.applySettings({ ...settings.getState(), masterVolume: 0 }));

  const runner = new GameLoopRunner();
  runner.setPaused('manual', options.isManual);
  const needs = new NeedsWatcher(new ReferenceGraph(content, referencePaths), view, audio, store);
  const flow = new GameFlow(runner, new ActLoader(loadingWorker, view, needs, store, log), content.config.flow, fail);
  publishScreen(flow, store);
  flow.subscribe(() => flow.screen !== 'loading' && allowSynthesis());
  // Reading a pack takes every schema, which a visit without packs does not download.
  const rulePacks =
    packs.running.length > 0 ? (await import('./app/saving/rule-packs')).listRulePacks(content, packs.running) : [];
  const readCareer = (): Career => currentCareer(content, repository.state.getState().progress, rulePacks);
  showBelongings(content, repository, readCareer, cast);
  const workerWriter = isKept ? new WorkerWriter(SAVE_DATABASE) : undefined;
  const autosaver = new Autosaver(content, repository, flow, store, () => audio.cue('reveal'), rulePacks, workerWriter);
  autosaver.watchPage(document);
  if (isKept) askForPersistentStorage(navigator.storage, repository, store);
  pauseWhileHidden(document, view, flow, store);
  warnIfTouchOnly(window, store);
  fetchIconsAtFirstMove(window);

  const listener = listenToControls(flow, store, new MenuNavigator(overlay), audio);
  const controls = new Controls(window, canvas, settings, listener);
  const input = new InputPoller(controls, flow, view.camera, store);
  shutdown.addEventListener('abort', () => controls.setMode('menu'));
  const human = withAutoPick(withTrayPicks(humanSource(controls, view.camera), store), settings, store);
  const runFactory = new RunFactory(content, options, human, readCareer);
  const actions = new MenuActions(flow, runFactory, autosaver, store, (cue) => audio.cue(cue));
  const library = new ReplayLibrary(isKept ? new IndexedDbStore(REPLAY_DATABASE) : new MemorySaveStore());
  const playerName = new PlayerName(records);
  const replays = new Replays({
    content,
    library,
    repository,
    flow,
    actions,
    autosaver,
    view,
    controls,
    store,
    playerName,
  });
  replays.watchAddress(window);
  actions.openRoom = async (request) => {
    const rooms = await import('./app/room/open-room').catch(() => flashNotice(store, 'room-unfetched'));
    const parts = { content, flow, actions, runFactory, autosaver, repository, records, playerName, store };
    await rooms?.openRoom({ ...parts, runningPacks: packs.running }, request).catch(fail);
  };
  const packManager = new PackManager(packs.packStore, packs.running, async (texts) =>
    tryOnWorker(await loadBundledIcons(), texts),
  );
  await log.run('interface', () =>
    mountUi(overlay, {
      store,
      actions,
      content,
      saves: createSaveActions(content, repository, library, packManager, rulePacks, flow, view, canvas),
      packs: packManager,
      replays,
      rulePacks,
      settings,
      inputDevices: controls.inputDevices,
      isDebug: options.isDebug,
      async openBenchmark() {
        const benchmark = await loadBenchmark();
        // The player may have gone back to the game, or pressed twice, while it was fetched.
        if (store.getState().isSettingsOpen) benchmark.start().catch(fail);
      },
    }),
  );

  const hintMemory = new HintMemory(records);
  const isTeaching = (): boolean => isKept && store.getState().benchmarkScreen === null && !flow.scene?.playback;
  const hints = {
    has: (id: string) => !isTeaching() || hintMemory.has(id),
    add(id: string): void {
      if (isTeaching()) hintMemory.add(id);
    },
  };
  const presenter = new FramePresenter(flow, view, settings, [
    uiListener(new UiPresenter(store, hints), view, settings),
    new AudioFrameListener(audio, flow, view.camera, store, settings),
    new RumblePresenter(
      new RumbleService(content.config.rumble, settings, () => (flow.scene?.playback ? undefined : controls.activePad)),
    ),
    new GhostRace(replays, cast, settings),
    autosaver,
    needs,
  ]);
  redrawOnChange(canvas, presenter, flow, settings, store);
  const hitStops = new HitStopTrigger(runner, content.config.flow.hitStop);
  const poller = { poll: (seconds: number) => [input, replays].forEach((each) => each.poll(seconds)) };
  const frameLoop = new FrameLoop(poller, runner, flow, hitStops, presenter, settings, view.autoQuality);
  frameLoop.start(window, shutdown, fail);

  const fastForward = new FastForward(runner, flow, presenter);
  const inspector = new Inspector(
    { content, flow, runner, runFactory, fastForward, view, store, repository, overlay },
    log,
    audio,
  );
  async function loadBenchmark(): Promise<Benchmark> {
    const { Benchmark } = await import('./app/benchmark/benchmark');
    const openTitle = (): void => actions.open(undefined);
    return new Benchmark({ ...inspector.parts, frameLoop, presenter, autosaver, settings, openTitle });
  }

  // A link's run is the same whatever is saved.
  const linkedPerformer = options.room === undefined ? options.performer : undefined;
  const startsAtOnce = linkedPerformer !== undefined && options.scenario === undefined && !wasReloaded(performance);
  if (!startsAtOnce) await log.run('save', () => autosaver.whenLoaded());
  if (options.scenario !== undefined) await inspector.showScenario(options.scenario);
  else if (options.isBenchmark) (await loadBenchmark()).start().catch(fail);
  else if (!preview) {
    // Reloading a link in the middle of a run leads to Continue, not back to the start.
    const isReturning = wasReloaded(performance) && autosaver.wasLeftMidRun;
    await log.run('world', () => actions.open(isReturning ? undefined : linkedPerformer));
    if (options.room !== undefined) void actions.openRoom({ type: 'link', code: options.room });
  }
  finishPackStartup(packs, flow, store, shutdown);
  return inspector;
}
