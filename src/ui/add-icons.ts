import paths from 'virtual:game-icons';

export const BUNDLED_ICON_NAMES = Object.keys(paths);

/** For icons that were not bundled, such as those of a content pack. One that is known already stays as it is. */
export function addIcons(outlines: Readonly<Record<string, string>>): void {
  Object.assign(paths, { ...outlines, ...paths });
}
