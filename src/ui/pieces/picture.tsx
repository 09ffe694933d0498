import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { coloursOf } from '../icon-colours';
import { ICON_BOX } from '../icons';
import type { Named } from '../view-data';
import { useIconPath } from './use-icon-path';
import './picture.css';

/** A weapon, Talent or item in its own colours, with an ink outline. It takes the shape of a medallion, 1 em across. */
export function Picture({ of: thing }: { of: Omit<Named, 'name'> }): VNode {
  const paint = useId();
  const { top, bottom, ground } = coloursOf(thing);
  return (
    <span class="medallion picture" style={{ '--enamel': ground }}>
      <svg viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
        <linearGradient id={paint} x2="0" y2="1">
          <stop offset="0.38" stop-color={top} />
          <stop offset="0.62" stop-color={bottom} />
        </linearGradient>
        <path d={useIconPath(thing.icon)} fill={`url(#${paint})`} />
      </svg>
    </span>
  );
}
