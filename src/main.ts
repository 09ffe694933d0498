// The composition root: everything that lives as long as the page is made here, and handed what it needs.
import { h } from 'preact';
import { FastForward } from './app/debug/fast-forward';
import { Inspector } from './app/debug/inspector';
import { GameFlow } from './app/flow/game-flow';
import { personPilot } from './app/flow/pilots';
import { ShowMaker } from './app/flow/show-maker';
import { readLaunchOptions } from './app/launch-options';
import { linkAbsences } from './app/links/absence-link';
import { AudioLink } from './app/links/audio-link';
import { ControlsLink, listenToControls } from './app/links/controls-link';
import { interfaceFollower } from './app/links/followers';
import { MenuActions } from './app/links/menu-actions';
import { linkRedraws } from './app/links/redraw-link';
import { linkScreens } from './app/links/screen-link';
import { ActLoader } from './app/loading/act-loader';
import type { StageLog } from './app/loading/stage-log';
import type { Workshop } from './app/loading/workshop';
import { FrameLoop } from './app/loop/frame-loop';
import { FramePresenter } from './app/loop/frame-presenter';
import { GameLoopRunner } from './app/loop/game-loop-runner';
import { HitStopCues } from './app/loop/hit-stop-cues';
import { AudioSystem } from './audio/audio-system';
import { HowlerPlayer } from './audio/web/howler-player';
import type { Content } from './content/catalog';
import { Controls } from './input/controls';
import { RumblePresenter } from './input/rumble/rumble-presenter';
import { RumbleService } from './input/rumble/rumble-service';
import { HintMemory } from './save/hint-memory';
import { browserStore } from './save/key-value-store';
import { Records } from './save/records';
import { defaultSettings } from './save/settings';
import { createSettingsStore } from './save/settings-store';
import { mountUi } from './ui/mount';
import { MenuNavigator } from './ui/navigation/menu-navigator';
import { flashNotice, showCaption } from './ui/notices';
import { UiPresenter } from './ui/presenter';
import { SettingsScreen } from './ui/settings/settings-screen';
import { createUiStore } from './ui/store';
import { CastLayer } from './view/cast/cast-layer';
import { EffectsLayer } from './view/effects/effects-layer';
import { GameView } from './view/game-view';
import { Shading } from './view/shading/shading';

/** What boot.ts has ready. */
export interface Groundwork {
  canvas: HTMLCanvasElement;
  overlay: HTMLElement;
  content: Content;
  workshop: Workshop;
  log: StageLog;
  /** Raised by `fail`, which replaces the game with a page that tells why. */
  shutdown: AbortSignal;
  fail: (error: unknown) => void;
}

export async function assemble(groundwork: Groundwork): Promise<Inspector> {
  const { canvas, overlay, content, workshop, log, shutdown, fail } = groundwork;
  const options = readLaunchOptions(location.search, content);

  const store = createUiStore(content);
  const records = new Records(browserStore(window), (problem) =>
    flashNotice(store, problem === 'newer' ? 'storage-newer' : 'storage-full'),
  );
  const prefersReducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const settings = createSettingsStore(records, defaultSettings({ prefersReducedMotion }), {
    quality: options.quality,
  });

  const shading = new Shading();
  const cast = await log.run('cast', () => new CastLayer(content, shading));
  const effects = await log.run('effects', () => new EffectsLayer(content, shading));
  const view = await log.run('renderer', () => new GameView(canvas, content, shading, [cast, effects]));
  view.applySettings(settings.getState());
  settings.subscribe((changed) => view.applySettings(changed));

  const player = await log.run('sound device', () => new HowlerPlayer(content.config.mix));
  const audio = new AudioSystem(content, player, (text) => showCaption(store, text));
  shutdown.addEventListener('abort', () => audio.applySettings({ ...settings.getState(), masterVolume: 0 }));

  const runner = new GameLoopRunner();
  runner.setPaused('manual', options.isManual);
  const flow = new GameFlow(runner, new ActLoader(workshop, view, store, log), content.config.flow, fail);
  linkScreens(flow, store);
  linkAbsences(document, view, flow, store);

  const listener = listenToControls(flow, store, new MenuNavigator(overlay), audio);
  const controls = new Controls(window, canvas, settings, listener);
  const input = new ControlsLink(controls, flow, view.camera, store);
  shutdown.addEventListener('abort', () => controls.setMode('menu'));
  const shows = new ShowMaker(content, options, personPilot(controls, view.camera));
  const actions = new MenuActions(flow, shows, store, (cue) => audio.cue(cue));
  await log.run('interface', () =>
    mountUi(overlay, {
      store,
      actions,
      content,
      settings,
      isDebug: options.isDebug,
      renderSettings: (close) => h(SettingsScreen, { settings, bindings: controls.bindingDesk, close }),
    }),
  );

  const hints = options.scenario === undefined ? new HintMemory(records) : { has: () => true, add: () => undefined };
  const presenter = new FramePresenter(flow, view, settings, [
    interfaceFollower(new UiPresenter(store, hints), view, settings),
    new AudioLink(audio, flow, view.camera, store, settings),
    new RumblePresenter(new RumbleService(content.config.rumble, settings, () => controls.activePad)),
  ]);
  linkRedraws(window, presenter, flow, settings, store);
  const hitStops = new HitStopCues(runner, content.config.flow.hitStop);
  new FrameLoop(input, runner, flow, hitStops, presenter, settings).start(window, shutdown, fail);

  const fastForward = new FastForward(runner, flow, presenter);
  const inspector = new Inspector({ content, flow, fastForward, view, store, overlay }, log, audio);
  if (options.scenario !== undefined) await inspector.showScenario(options.scenario);
  else await log.run('world', () => actions.open(options.performer));
  return inspector;
}
