// Backstage's composition root.
import { render } from 'preact';
import { PackManager } from '../app/packs/pack-manager';
import { tryOnWorker } from '../app/packs/trial-on-worker';
import { readPack } from '../content/packs/pack';
import { IndexedDbStore } from '../save/indexed-db-store';
import { PACK_DATABASE, PackStore } from '../save/pack-store';
import { addIcons, loadBundledIcons } from '../ui/add-icons';
import { applyPalette } from '../ui/theme';
import { Checker } from './editing/checker';
import { EditingStore } from './editing/editing-store';
import { IconLibrary } from './editing/icon-library';
import { AudioPreview } from './preview/audio-preview';
import { createAnnouncer } from './shell/announcer';
import { BackstageContext } from './shell/context';
import { Router } from './shell/router';
import { Shell } from './shell/shell';
import { DiskClient, readDisk } from './storage/disk-client';
import { DISK_EVENT } from './storage/disk-protocol';
import { ProjectStore } from './storage/project-store';
import { ProjectButton } from './storage/projects-dialog';
import { SaveBar } from './storage/save-bar';
import { recordsOfPack } from './storage/work-pack';
import { WorkStore } from './storage/work-store';

const WORK_DATABASE = 'circussy-one-backstage';

/** Resolves to the project's id, or to undefined if there is no such pack. */
async function openInstalledPack(
  name: string,
  packStore: PackStore,
  projects: ProjectStore,
  editing: EditingStore,
): Promise<string | undefined> {
  await packStore.load();
  const { pack } = readPack(packStore.packs.find((each) => each.name === name)?.text ?? '');
  return pack && projects.findOrCreate(pack.name, recordsOfPack(editing.state, pack));
}

/** Takes over the whole page. */
export async function openBackstage(page: HTMLElement): Promise<void> {
  const bundledIcons = await loadBundledIcons();
  const editing = new EditingStore(
    import.meta.env.DEV ? await readDisk() : (await import('../app/loading/content-files')).default,
  );
  const disk = import.meta.env.DEV ? new DiskClient(editing) : undefined;
  import.meta.hot?.on(DISK_EVENT, () => disk?.refresh());

  const router = new Router();
  const packStore = new PackStore(new IndexedDbStore(PACK_DATABASE));
  const projects = new ProjectStore(new IndexedDbStore(WORK_DATABASE));
  let projectId = await projects.choose(router.route.project);
  const { pack: packName } = router.route;
  const ofPack = packName && (await openInstalledPack(packName, packStore, projects, editing).catch(() => undefined));
  if (ofPack) projectId = await projects.choose(ofPack);
  router.update({ project: projectId, pack: undefined });

  // Without a channel, other tabs' edits are still merged on each write, and arrive on the next visit.
  const tabs = 'BroadcastChannel' in window ? new BroadcastChannel(`${WORK_DATABASE}/${projectId}`) : undefined;
  const work = new WorkStore(projects.storageOf(projectId), editing, tabs);
  work.store.subscribe((now, before) => now.icons !== before.icons && addIcons(now.icons));
  await work.open();
  addEventListener('beforeunload', (event) => work.hasUnstored && event.preventDefault());
  const packs = new PackManager(packStore, [], (texts) => tryOnWorker(bundledIcons, texts));
  const icons = new IconLibrary();
  const checker = await Checker.open(editing, icons);

  applyPalette(document.documentElement);
  document.querySelector('canvas')?.remove();
  document.body.classList.add('bs');
  page.classList.add('bs-page');
  page.replaceChildren();
  const announce = createAnnouncer(document.body);
  if (packName) announce(ofPack ? `${packName} is open as a project.` : `${packName} could not be opened.`);
  render(
    <BackstageContext.Provider
      value={{ editing, checker, icons, router, audioPreview: new AudioPreview(checker), announce }}
    >
      <Shell project={<ProjectButton id={projectId} projects={projects} work={work} packs={packs} />}>
        <SaveBar work={work} packs={packs} disk={disk} />
      </Shell>
    </BackstageContext.Provider>,
    page,
  );
}
