// The composition root: everything that lives as long as the page is made here, and handed what it needs.
import { FastForward } from './app/debug/fast-forward';
import { Inspector } from './app/debug/inspector';
import { GameFlow } from './app/flow/game-flow';
import { personPilot } from './app/flow/pilots';
import { ShowMaker } from './app/flow/show-maker';
import { readLaunchOptions, wasReloaded } from './app/launch-options';
import { linkAbsences } from './app/links/absence-link';
import { AudioLink } from './app/links/audio-link';
import { ControlsLink, listenToControls } from './app/links/controls-link';
import { interfaceFollower } from './app/links/interface-link';
import { MenuActions } from './app/links/menu-actions';
import { linkPacks } from './app/links/pack-link';
import { linkRedraws } from './app/links/redraw-link';
import { linkScreens } from './app/links/screen-link';
import { linkTouchNotice } from './app/links/touch-link';
import { ActLoader } from './app/loading/act-loader';
import type { StageLog } from './app/loading/stage-log';
import type { Workshop } from './app/loading/workshop';
import { FrameLoop } from './app/loop/frame-loop';
import { FramePresenter } from './app/loop/frame-presenter';
import { GameLoopRunner } from './app/loop/game-loop-runner';
import { HitStopCues } from './app/loop/hit-stop-cues';
import { askForPersistentStorage } from './app/saving/persistent-storage';
import { listRulePacks } from './app/saving/rule-packs';
import { Autosaver } from './app/saving/autosaver';
import { createSaveActions } from './app/saving/save-actions';
import { createWorkerWriter } from './app/saving/worker-writer';
import { tellStorageProblems } from './app/saving/storage-notices';
import { PackManager } from './app/packs/pack-manager';
import type { PackStartup } from './app/packs/pack-startup';
import { tryOnWorker } from './app/packs/trial-on-worker';
import { AudioSystem } from './audio/audio-system';
import { SilentPlayer } from './audio/silent-player';
import { openPlayer } from './audio/web/open-player';
import type { Content } from './content/catalog';
import { Controls } from './input/controls';
import { RumblePresenter } from './input/rumble/rumble-presenter';
import { RumbleService } from './input/rumble/rumble-service';
import { SaveRepository } from './save/save-repository';
import { careerUnder } from './save/career/pack-careers';
import { HintMemory } from './settings/hint-memory';
import { IndexedDbStore } from './save/indexed-db-store';
import { browserStore, LocalRecords } from './settings/local-records';
import { MemorySaveStore } from './save/save-store';
import { defaultSettings } from './settings/settings';
import { createSettingsStore } from './settings/settings-store';
import { mountUi } from './ui/mount';
import { MenuNavigator } from './ui/navigation/menu-navigator';
import { showCaption } from './ui/notices';
import { UiPresenter } from './ui/presenter';
import { createUiStore } from './ui/store';
import { CastLayer } from './view/cast/cast-layer';
import { EffectsLayer } from './view/effects/effects-layer';
import { GameView } from './view/game-view';
import { Shading } from './view/shading/shading';

const SAVE_DATABASE = 'circussy-one';

/** What boot.ts has ready. */
export interface Groundwork {
  canvas: HTMLCanvasElement;
  overlay: HTMLElement;
  content: Content;
  workshop: Workshop;
  log: StageLog;
  packs: PackStartup;
  /** In one of Backstage's previews, which saves nothing and stages its own scenes. */
  rehearsal: { isSilent: boolean } | undefined;
  /** Raised by `fail`, which replaces the game with a page that tells why. */
  shutdown: AbortSignal;
  fail: (error: unknown) => void;
}

export async function assemble(groundwork: Groundwork): Promise<Inspector> {
  const { canvas, overlay, content, workshop, log, packs, rehearsal, shutdown, fail } = groundwork;
  const options = readLaunchOptions(location.search, content);

  const store = createUiStore(content);
  if (!options.performer) store.setState({ selectedTier: options.tier, selectedMode: options.mode ?? 'show' });
  const tellOfStorage = tellStorageProblems(store);
  const records = new LocalRecords(browserStore(window), tellOfStorage);
  const isKept = options.scenario === undefined && !rehearsal;
  const repository = isKept
    ? new SaveRepository(new IndexedDbStore(SAVE_DATABASE), tellOfStorage, createWorkerWriter(SAVE_DATABASE))
    : new SaveRepository(new MemorySaveStore(), tellOfStorage);
  const prefersReducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const settings = createSettingsStore(records, defaultSettings({ prefersReducedMotion }), {
    quality: options.quality,
    // A preview is small, and the work of the tools round it must not blur it.
    resolutionScale: rehearsal?.isSilent ? 1 : undefined,
  });

  const shading = new Shading();
  const cast = await log.run('cast', () => new CastLayer(content, shading));
  const effects = await log.run('effects', () => new EffectsLayer(content, shading));
  const view = await log.run('renderer', () => new GameView(canvas, content, shading, [cast, effects]));
  view.onRecoveryFailed = fail;
  view.autoQuality.applySettings(settings.getState());
  settings.subscribe((changed) => view.autoQuality.applySettings(changed));

  const player = await log.run('sound device', () =>
    rehearsal?.isSilent ? new SilentPlayer() : openPlayer(content.config.mix),
  );
  const audio = new AudioSystem(content, player, (text) => showCaption(store, text));
  shutdown.addEventListener('abort', () => audio.applySettings({ ...settings.getState(), masterVolume: 0 }));

  const runner = new GameLoopRunner();
  runner.setPaused('manual', options.isManual);
  const flow = new GameFlow(runner, new ActLoader(workshop, view, store, log), content.config.flow, fail);
  linkScreens(flow, store);
  const rulePacks = listRulePacks(packs.running);
  const autosaver = new Autosaver(content, repository, flow, store, () => audio.cue('reveal'), rulePacks);
  autosaver.watchPage(document);
  if (isKept) askForPersistentStorage(navigator.storage, repository, store);
  linkAbsences(document, view, flow, store);
  linkTouchNotice(window, store);

  const listener = listenToControls(flow, store, new MenuNavigator(overlay), audio);
  const controls = new Controls(window, canvas, settings, listener);
  const input = new ControlsLink(controls, flow, view.camera, store);
  shutdown.addEventListener('abort', () => controls.setMode('menu'));
  const shows = new ShowMaker(content, options, personPilot(controls, view.camera), () =>
    Object.keys(careerUnder(repository.state.getState().progress, rulePacks).feats),
  );
  const actions = new MenuActions(flow, shows, autosaver, store, (cue) => audio.cue(cue));
  const packManager = new PackManager(packs.packStore, packs.running, tryOnWorker);
  await log.run('interface', () =>
    mountUi(overlay, {
      store,
      actions,
      content,
      saves: createSaveActions(content, repository, packManager, flow, view, canvas),
      packs: packManager,
      rulePacks,
      settings,
      inputDevices: controls.inputDevices,
      isDebug: options.isDebug,
    }),
  );

  const hints = isKept ? new HintMemory(records) : { has: () => true, add: () => undefined };
  const presenter = new FramePresenter(flow, view, settings, [
    interfaceFollower(new UiPresenter(store, hints), view, settings),
    new AudioLink(audio, flow, view.camera, store, settings),
    new RumblePresenter(new RumbleService(content.config.rumble, settings, () => controls.activePad)),
    autosaver,
  ]);
  linkRedraws(canvas, presenter, flow, settings, store);
  const hitStops = new HitStopCues(runner, content.config.flow.hitStop);
  new FrameLoop(input, runner, flow, hitStops, presenter, settings, view.autoQuality).start(window, shutdown, fail);

  const fastForward = new FastForward(runner, flow, presenter);
  const inspector = new Inspector(
    { content, flow, runner, shows, fastForward, view, store, repository, overlay },
    log,
    audio,
  );
  await log.run('save', () => autosaver.whenLoaded());
  if (options.scenario !== undefined) await inspector.showScenario(options.scenario);
  else if (!rehearsal) {
    // Reloading a link in the middle of a run leads to Continue, not back to the start.
    const isReturning = wasReloaded(performance) && autosaver.wasLeftMidRun;
    await log.run('world', () => actions.open(isReturning ? undefined : options.performer));
  }
  linkPacks(packs, flow, store, shutdown);
  return inspector;
}
