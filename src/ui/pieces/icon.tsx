import type { VNode } from 'preact';
import { ICON_BOX } from '../icons';
import { useIconPath } from './use-icon-path';
import './pieces.css';

/** Decoration, in the colour and at the size of the text round it. `name` comes from content or from ICONS. */
export function Icon({ name }: { name: string }): VNode {
  return (
    <svg class="icon" viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
      <path d={useIconPath(name)} />
    </svg>
  );
}
