// Backstage's composition root.
import { render } from 'preact';
import { PackManager } from '../app/packs/pack-manager';
import { tryOnWorker } from '../app/packs/trial-on-worker';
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
import { SaveBar } from './storage/save-bar';
import { WorkStore } from './storage/work-store';

const WORK_DATABASE = 'circussy-one-backstage';

/** Takes over the whole page. */
export async function openBackstage(page: HTMLElement): Promise<void> {
  const bundledIcons = await loadBundledIcons();
  const editing = new EditingStore(
    import.meta.env.DEV ? await readDisk() : (await import('../app/loading/content-files')).default,
  );
  const disk = import.meta.env.DEV ? new DiskClient(editing) : undefined;
  import.meta.hot?.on(DISK_EVENT, () => disk?.refresh());

  // Without a channel, other tabs' edits are still merged on each write, and arrive on the next visit.
  const tabs = 'BroadcastChannel' in window ? new BroadcastChannel(WORK_DATABASE) : undefined;
  const work = new WorkStore(new IndexedDbStore(WORK_DATABASE), editing, tabs);
  work.store.subscribe((now, before) => now.icons !== before.icons && addIcons(now.icons));
  await work.open();
  addEventListener('beforeunload', (event) => work.hasUnstored && event.preventDefault());
  const packs = new PackManager(new PackStore(new IndexedDbStore(PACK_DATABASE)), [], (texts) =>
    tryOnWorker(bundledIcons, texts),
  );
  const icons = new IconLibrary();
  const checker = await Checker.open(editing, icons);

  applyPalette(document.documentElement);
  document.querySelector('canvas')?.remove();
  document.body.classList.add('bs');
  page.classList.add('bs-page');
  page.replaceChildren();
  const announce = createAnnouncer(document.body);
  render(
    <BackstageContext.Provider
      value={{ editing, checker, icons, router: new Router(), audioPreview: new AudioPreview(checker), announce }}
    >
      <Shell>
        <SaveBar work={work} packs={packs} disk={disk} />
      </Shell>
    </BackstageContext.Provider>,
    page,
  );
}
