import type { ArchiveProblem } from '../../save/archive';
import type { StorageProblem } from '../../save/records';
import { flashNotice } from '../../ui/notices';
import type { NoticeId, UiStore } from '../../ui/store';

type Problem = ArchiveProblem | StorageProblem;

const NOTICES: Record<Problem, NoticeId> = {
  full: 'storage-full',
  unavailable: 'storage-full',
  newer: 'storage-newer',
  damaged: 'save-damaged',
  unsound: 'save-unsound',
};

/** Each thing is said once in a visit, however many writes fail. */
export function tellStorageProblems(store: UiStore): (problem: Problem) => void {
  const told = new Set<NoticeId>();
  return (problem) => {
    const notice = NOTICES[problem];
    if (!told.has(notice)) flashNotice(store, notice);
    told.add(notice);
  };
}
