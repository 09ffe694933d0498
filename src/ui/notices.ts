import type { NoticeId, UiStore } from './store';

const NOTICE_SECONDS = 5;
/** Shown longer, because they appear once and may do so mid-fight. */
const LASTING_NOTICES: readonly NoticeId[] = ['storage-full', 'storage-newer', 'save-damaged', 'save-unsound'];
const LASTING_SECONDS = 15;
const CAPTION_SECONDS = 2.5;

function replaceNotice(store: UiStore, id: NoticeId, secondsLeft: number, detail?: string): void {
  const others = store.getState().notices.filter((notice) => notice.id !== id);
  store.setState({ notices: secondsLeft > 0 ? [...others, { id, secondsLeft, detail }] : others });
}

/** Shows or hides a notice that has no timeout. Cheap enough to call every frame. */
export function setNotice(store: UiStore, id: NoticeId, isShown: boolean, detail?: string): void {
  const shown = store.getState().notices.find((notice) => notice.id === id);
  if (Boolean(shown) !== isShown || shown?.detail !== detail) replaceNotice(store, id, isShown ? Infinity : 0, detail);
}

/** Shows a notice that times out. */
export function flashNotice(store: UiStore, id: NoticeId, detail?: string): void {
  replaceNotice(store, id, LASTING_NOTICES.includes(id) ? LASTING_SECONDS : NOTICE_SECONDS, detail);
}

/** The caption of a warning sound. Shown only if captions are on. */
export function showCaption(store: UiStore, text: string): void {
  store.setState({ caption: { text, secondsLeft: CAPTION_SECONDS } });
}

/** Counts down in place, so that the store notifies only when something expires. */
export function ageNotices(store: UiStore, seconds: number): void {
  const { notices, caption } = store.getState();
  for (const notice of notices) {
    notice.secondsLeft -= seconds;
    if (notice.secondsLeft <= 0) replaceNotice(store, notice.id, 0);
  }
  if (caption && (caption.secondsLeft -= seconds) <= 0) store.setState({ caption: null });
}
