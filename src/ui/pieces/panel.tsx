import type { ComponentChildren, VNode } from 'preact';
import './panel.css';

export interface PanelProps {
  title?: string;
  class?: string;
  children: ComponentChildren;
}

/** A cream panel under a striped awning, laid out as a column. */
export function Panel({ title, class: extraClass = '', children }: PanelProps): VNode {
  return (
    <section class={`panel ${extraClass}`} aria-label={title}>
      <div class="awning" />
      {title && <h2 class="panel-title">{title}</h2>}
      {children}
    </section>
  );
}

/** A heading between two horizontal lines. */
export function SectionHeading({ children }: { children: ComponentChildren }): VNode {
  return <h3 class="section-heading">{children}</h3>;
}
