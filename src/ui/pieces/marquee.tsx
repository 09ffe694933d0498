import type { ComponentChildren, VNode } from 'preact';
import { Bulbs } from './bulbs';
import './marquee.css';

export interface MarqueeProps {
  class?: string;
  pairs: number;
  children: ComponentChildren;
}

/** A painted board in a gilt frame of bulbs. --board is its colour. */
export function Marquee({ class: extraClass = '', pairs, children }: MarqueeProps): VNode {
  return (
    <div class={`marquee ${extraClass}`}>
      <Bulbs pairs={pairs} />
      {children}
    </div>
  );
}

/** A strip of cloth with forked ends. --cloth is its colour. */
export function Ribbon({ children }: { children: ComponentChildren }): VNode {
  return (
    <span class="ribbon">
      <span>{children}</span>
    </span>
  );
}
