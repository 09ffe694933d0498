// The page's first script. It stays small, so that loading the content starts at once and any failure can be shown.
import { createDebugApi, wantsDebugApi } from './app/debug/debug-api';
import type { Inspector } from './app/debug/inspector';
import { FatalError, fatalReasonOf, requireWebAssembly, requireWebGl2 } from './app/fatal-error';
import { LoadingWorker } from './app/loading/loading-worker';
import { readContent } from './app/loading/read-content';
import { reviveContent } from './app/loading/revive-content';
import { StageLog } from './app/loading/stage-log';
import { keepForOffline } from './app/offline/keep-for-offline';
import type { PackStartup } from './app/packs/pack-startup';
import { readPreviewConfig } from './backstage/preview/preview-config';
import { DISK_EVENT } from './backstage/storage/disk-protocol';
import type { Content } from './content/catalog';
import { addIcons } from './ui/add-icons';
import { showFatalPage } from './ui/fatal-page';
import { awaitInstallOffer } from './ui/install-offer';

const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
const overlay = document.querySelector<HTMLElement>('#interface')!;
const shutdown = new AbortController();
const preview = readPreviewConfig();
let packs: PackStartup | undefined;

function fail(error: unknown): void {
  if (shutdown.signal.aborted) return;
  shutdown.abort();
  if (!(error instanceof FatalError)) console.error(error);
  const reason = fatalReasonOf(error);
  void (reason.kind === 'crash'
    ? packs?.abandon(`The game could not start with it: ${reason.message}`)
    : packs?.finish());
  showFatalPage(overlay, reason);
  preview?.onFailure(error);
}

/** One import would run the code of every library in one long task, so the parts that bring them in go first. */
async function importGame(): Promise<typeof import('./main')> {
  await Promise.all([
    import('./view/render/pipeline'),
    import('./settings/settings'),
    import('./audio/web/howler-player'),
  ]);
  await Promise.all([
    import('./view/game-view'),
    import('./view/cast/cast-layer'),
    import('./view/effects/effects-layer'),
  ]);
  return import('./main');
}

async function loadContent(loadingWorker: LoadingWorker): Promise<Content> {
  const [shippedJson, { createPackStartup }] = await Promise.all([
    preview ? undefined : import('virtual:shipped-content').then((module) => module.default),
    import('./app/packs/pack-startup'),
  ]);
  packs = createPackStartup(location.search, preview !== undefined);
  if (!preview) return readContent(shippedJson, packs, loadingWorker);
  addIcons(preview.icons);
  loadingWorker.setContent(preview.content);
  return reviveContent(structuredClone(preview.content));
}

async function boot(): Promise<Inspector> {
  const log = new StageLog();
  const loadingWorker = new LoadingWorker();
  const [content, { assemble }] = await Promise.all([
    log.run('content', () => loadContent(loadingWorker)),
    log.run('scripts', importGame),
    log.run('graphics driver', () => requireWebGl2(document)),
    requireWebAssembly(),
  ]);
  return assemble({
    canvas,
    overlay,
    content,
    loadingWorker,
    log,
    packs: packs!,
    preview,
    shutdown: shutdown.signal,
    fail,
  });
}

function openGame(): void {
  const assembly = boot();
  if (wantsDebugApi(location.search)) window.circussy = createDebugApi(assembly);
  if (preview) {
    Promise.all([assembly, import('./backstage/preview/preview-game')])
      .then(([game, { PreviewGame }]) => preview.onReady(new PreviewGame(game)))
      .catch(fail);
  } else {
    assembly.then(keepForOffline, fail);
    awaitInstallOffer(window);
    import.meta.hot?.on(DISK_EVENT, () => location.reload());
  }
}

if (new URLSearchParams(location.search).has('backstage')) {
  import('./backstage/open').then(({ openBackstage }) => openBackstage(overlay)).catch(fail);
} else openGame();
