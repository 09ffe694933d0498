import setUrl from '@iconify-json/game-icons/icons.json?url';
import setNames from 'virtual:game-icon-names';
import paths from 'virtual:game-icons';
import { createStore } from 'zustand/vanilla';
import { addIcons } from '../../ui/add-icons';
import { type IconSet, outlinesOfSet } from '../../ui/icons';

/** Every icon that an author can choose. The set is 6 MB, so it is fetched only once one of them is needed. */
export class IconLibrary {
  readonly store = createStore(() => ({ isSetLoaded: false }));
  private loading: Promise<void> | undefined;

  get names(): string[] {
    return [...new Set([...setNames, ...Object.keys(paths)])];
  }

  /** A fetch that failed is tried again by the next call. */
  loadSet(): Promise<void> {
    this.loading ??= this.fetchSet().catch(() => (this.loading = undefined));
    return this.loading;
  }

  /** Path data by name. A name that is in no set is left out. */
  async outlinesOf(names: readonly string[]): Promise<Record<string, string>> {
    if (names.some((name) => !Object.hasOwn(paths, name) && setNames.includes(name))) await this.loadSet();
    return Object.fromEntries(names.filter((name) => Object.hasOwn(paths, name)).map((name) => [name, paths[name]]));
  }

  private async fetchSet(): Promise<void> {
    const response = await fetch(setUrl);
    addIcons(Object.fromEntries(outlinesOfSet((await response.json()) as IconSet)));
    this.store.setState({ isSetLoaded: true });
  }
}
