import { createStore } from 'zustand/vanilla';
import { reviveContent } from '../../app/loading/revive-content';
import type { Content } from '../../content/catalog';
import type { Problem } from '../../content/problem';
import { linkWorker } from '../../core/worker-link';
import type { CheckerJobs } from './checker.worker';
import type { EditingStore } from './editing-store';
import type { IconLibrary } from './icon-library';
import { listIconNames, listThings, type FileValues } from './things';

/** One version of the files, and the result of validating it. */
export interface CheckResult {
  values: FileValues;
  /** The outlines of the icons that the files name. */
  icons: Record<string, string>;
  /** Undefined when there are errors. */
  content: Content | undefined;
  problems: Problem[];
  /** Those of the problems that stop the game. */
  errors: Problem[];
}

/** `buildsArenas` adds the slow checks that only the Doctor shows. */
type Check = (values: FileValues, options?: { buildsArenas: boolean }) => Promise<CheckResult>;

const DEBOUNCE_MILLISECONDS = 150;

function createCheck(editing: EditingStore, library: IconLibrary): Check {
  const ask = linkWorker<CheckerJobs>(new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }));
  return async (values, { buildsArenas } = { buildsArenas: false }) => {
    const { originals } = editing.state;
    const files = [...values].map(([path, value]) => {
      const original = originals.get(path);
      return { path, text: original && original.value === value ? original.text : JSON.stringify(value, null, 2) };
    });
    const icons = await library.outlinesOf(listIconNames(listThings(values)));
    const { content, problems } = await ask((jobs) => jobs.load(files, library.names, buildsArenas));
    const errors = problems.filter(({ severity }) => severity === 'error');
    return { values, icons, content: content && reviveContent(content), problems, errors };
  };
}

/** Validates the files on a worker, shortly after each edit. */
export class Checker {
  readonly store;
  private timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly editing: EditingStore,
    /** Validates any other version of the files, such as the one before the edits. */
    readonly check: Check,
    first: CheckResult,
  ) {
    this.store = createStore(() => ({ checked: first }));
    editing.store.subscribe((now, before) => {
      if (now.values === before.values) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.checkLatest(), DEBOUNCE_MILLISECONDS);
    });
  }

  static async open(editing: EditingStore, icons: IconLibrary): Promise<Checker> {
    const check = createCheck(editing, icons);
    const checker = new Checker(editing, check, await check(editing.state.values));
    // A file may have changed on disk during that check.
    await checker.checkLatest();
    return checker;
  }

  /** Validates the current edits now, unless that has been done. */
  async checkLatest(): Promise<CheckResult> {
    const { values } = this.editing.state;
    const known = this.store.getState().checked;
    const checked = known.values === values ? known : await this.check(values);
    if (values === this.editing.state.values) this.store.setState({ checked });
    return checked;
  }
}
