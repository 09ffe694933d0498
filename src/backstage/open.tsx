// Backstage's composition root.
import { render } from 'preact';
import files from '../app/loading/content-files';
import { applyPalette } from '../ui/theme';
import { Checker } from './editing/checker';
import { EditingStore } from './editing/editing-store';
import { IconLibrary } from './editing/icon-library';
import { Speaker } from './preview/speaker';
import { createAnnouncer } from './shell/announcer';
import { BackstageContext } from './shell/context';
import { Router } from './shell/place';
import { Shell } from './shell/shell';

/** Takes over the whole page. */
export async function openBackstage(page: HTMLElement): Promise<void> {
  const editing = new EditingStore(files);
  const icons = new IconLibrary();
  const checker = new Checker(editing, icons);
  await checker.catchUp();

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
      <Shell />
    </BackstageContext.Provider>,
    page,
  );
}
