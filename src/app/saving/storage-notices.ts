import type { SaveProblem } from '../../save/save-repository';
import { flashNotice } from '../../ui/notices';
import type { NoticeId, UiStore } from '../../ui/store';

const NOTICES: Record<SaveProblem, NoticeId> = {
  full: 'storage-full',
  newer: 'storage-newer',
  damaged: 'save-damaged',
  unsound: 'save-unsound',
};

/** Shows each notice once in a visit, however many writes fail. */
export function tellStorageProblems(store: UiStore): (problem: SaveProblem) => void {
  const told = new Set<NoticeId>();
  return (problem) => {
    const notice = NOTICES[problem];
    if (!told.has(notice)) flashNotice(store, notice);
    told.add(notice);
  };
}
