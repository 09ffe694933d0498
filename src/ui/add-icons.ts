import paths from 'virtual:game-icons';

const FIRST_NAMES = Object.keys(paths);

/** Adds the icons that the title does not need. Resolves to the names of all that the site has. */
export async function loadBundledIcons(): Promise<string[]> {
  const { default: later } = await import('virtual:later-icons');
  Object.assign(paths, later);
  return [...FIRST_NAMES, ...Object.keys(later)];
}

/** For icons that were not bundled, such as those of a content pack. One that is known already stays as it is. */
export function addIcons(outlines: Readonly<Record<string, string>>): void {
  Object.assign(paths, { ...outlines, ...paths });
}

/** A move comes well before the click that leaves the title, so the next screen's icons are there in time. */
export function fetchIconsAtFirstMove(window: Window): void {
  for (const type of ['pointermove', 'keydown', 'gamepadconnected'])
    window.addEventListener(type, () => void loadBundledIcons().catch(console.warn), { once: true, capture: true });
}
