import type { IconColours } from '../content/fields';
import { PALETTE } from '../core/palette';
import type { Named } from './view-data';

const DEFAULT_GROUNDS = ['#b8323c', '#c9682a', '#3f8a4a', '#1f8f94', '#2f62b8', '#8a5a36', '#a83f78', '#55607a'];

/** What has no colours of its own gets a tile by its icon's name, so that a pack's things still differ. */
export function coloursOf({ icon, iconColours }: Omit<Named, 'name'>): IconColours {
  if (iconColours) return iconColours;
  const sum = new TextEncoder().encode(icon).reduce((total, byte) => total + byte, 0);
  return { top: PALETTE.cream, bottom: PALETTE.gold, ground: DEFAULT_GROUNDS[sum % DEFAULT_GROUNDS.length] };
}
