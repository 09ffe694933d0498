import { createStore } from 'zustand/vanilla';
import { reviveContent } from '../../app/loading/revive-content';
import type { Content } from '../../content/catalog';
import type { ContentFile } from '../../content/document';
import type { Problem } from '../../content/problem';
import { linkWorker } from '../../view/loading/threads';
import type { CheckerJobs } from './checker.worker';
import type { EditingStore, Values } from './editing-store';
import type { IconLibrary } from './icon-library';
import { listIconNames, listThings } from './things';

/** One state of the files, and what the game's own checks make of it. */
export interface Edition {
  values: Values;
  files: ContentFile[];
  /** The outlines of the icons that the files name. */
  icons: Record<string, string>;
  /** Undefined when any problem is an error. */
  content: Content | undefined;
  problems: Problem[];
}

const PAUSE_MILLISECONDS = 150;

/** Keeps `edition` a moment behind the edits. */
export class Checker {
  readonly store = createStore<{ edition: Edition | undefined }>(() => ({ edition: undefined }));
  private readonly ask = linkWorker<CheckerJobs>(
    new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }),
  );
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly editing: EditingStore,
    private readonly icons: IconLibrary,
  ) {
    editing.store.subscribe((now, before) => {
      if (now.values === before.values) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.catchUp(), PAUSE_MILLISECONDS);
    });
  }

  /** The edition of the edits as they stand now. */
  async catchUp(): Promise<Edition> {
    const { values } = this.editing.state;
    const known = this.store.getState().edition;
    const edition = known?.values === values ? known : await this.check(values);
    if (values === this.editing.state.values) this.store.setState({ edition });
    return edition;
  }

  /** For any other state of the files, such as the one before the edits. */
  async check(values: Values): Promise<Edition> {
    const { originals } = this.editing.state;
    const files = [...values].map(([path, value]) => {
      const original = originals.get(path);
      return { path, text: original && original.value === value ? original.text : JSON.stringify(value, null, 2) };
    });
    const icons = await this.icons.outlinesOf(listIconNames(listThings(values)));
    const { content, problems } = await this.ask((jobs) => jobs.loadContent(files, this.icons.names));
    return { values, files, icons, content: content && reviveContent(content), problems };
  }
}
