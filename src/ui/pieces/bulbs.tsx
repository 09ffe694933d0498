import type { VNode } from 'preact';
import './bulbs.css';

/** Marquee lights, evenly spaced round the edge of the positioned box that holds them. `pairs` of them take turns. */
export function Bulbs({ pairs }: { pairs: number }): VNode {
  const string = (part: string): VNode => (
    <svg class={`bulbs-${part}`}>
      <rect class="bulbs-halo" width="100%" height="100%" pathLength={pairs * 2} />
      <rect class="bulbs-glass" width="100%" height="100%" pathLength={pairs * 2} />
    </svg>
  );
  return (
    <span class="bulbs" aria-hidden="true">
      {string('sockets')}
      {string('odd')}
      {string('even')}
    </span>
  );
}
