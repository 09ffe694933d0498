// Backstage's composition root.
import { render } from 'preact';
import { PackManager } from '../app/packs/pack-manager';
import { tryOnWorker } from '../app/packs/trial-on-worker';
import { IndexedDbStore } from '../save/indexed-db-store';
import { PACK_DATABASE, PackStore } from '../save/pack-store';
import { addIcons } from '../ui/add-icons';
import { applyPalette } from '../ui/theme';
import { Checker } from './editing/checker';
import { EditingStore } from './editing/editing-store';
import { IconLibrary } from './editing/icon-library';
import { Disk, readDisk } from './keeping/disk';
import { DISK_EVENT } from './keeping/disk-protocol';
import { KeepingBar } from './keeping/keeping-bar';
import { KeptWork } from './keeping/kept-work';
import { Speaker } from './preview/speaker';
import { createAnnouncer } from './shell/announcer';
import { BackstageContext } from './shell/context';
import { Router } from './shell/place';
import { Shell } from './shell/shell';

const WORK_DATABASE = 'circussy-one-backstage';

/** Takes over the whole page. */
export async function openBackstage(page: HTMLElement): Promise<void> {
  const editing = new EditingStore(
    import.meta.env.DEV ? await readDisk() : (await import('../app/loading/content-files')).default,
  );
  const disk = import.meta.env.DEV ? new Disk(editing) : undefined;
  import.meta.hot?.on(DISK_EVENT, () => disk?.refresh());

  const work = new KeptWork(new IndexedDbStore(WORK_DATABASE), editing, new BroadcastChannel(WORK_DATABASE));
  work.store.subscribe((now, before) => now.icons !== before.icons && addIcons(now.icons));
  await work.open();
  addEventListener('beforeunload', (event) => work.hasUnstored && event.preventDefault());
  const packs = new PackManager(new PackStore(new IndexedDbStore(PACK_DATABASE)), [], tryOnWorker);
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
      value={{ editing, checker, icons, router: new Router(), speaker: new Speaker(checker), announce }}
    >
      <Shell>
        <KeepingBar work={work} packs={packs} disk={disk} />
      </Shell>
    </BackstageContext.Provider>,
    page,
  );
}
