import type { ComponentChildren, VNode } from 'preact';
import './panel.css';

export interface PanelProps {
  title?: string;
  class?: string;
  children: ComponentChildren;
}

/** A printed bill under a striped awning: ink on cream paper, laid out as a column. */
export function Panel({ title, class: extraClass = '', children }: PanelProps): VNode {
  return (
    <section class={`panel ${extraClass}`} aria-label={title}>
      <div class="awning" />
      {title && <h2 class="panel-title">{title}</h2>}
      {children}
    </section>
  );
}

/** A heading between two rules, as on a playbill. */
export function Rubric({ children }: { children: ComponentChildren }): VNode {
  return <h3 class="rubric">{children}</h3>;
}
