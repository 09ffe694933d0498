import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';
import './tabs.css';

export interface TabPage {
  title: string;
  icon: string;
}

export interface TabsProps<Page extends TabPage> {
  pages: readonly Page[];
  shown: Page;
  /** Of the element that shows the page. */
  pageId: string;
  open: (page: Page) => void;
  before?: ComponentChildren;
  after?: ComponentChildren;
}

export function Tabs<Page extends TabPage>({ pages, shown, pageId, open, before, after }: TabsProps<Page>): VNode {
  return (
    <div class="tabs">
      {before}
      <div role="tablist" aria-label="Pages" data-choices>
        {pages.map((page) => (
          <button
            key={page.title}
            type="button"
            role="tab"
            aria-selected={page === shown}
            aria-controls={pageId}
            data-autofocus={page === shown || undefined}
            onClick={() => open(page)}
          >
            <Icon name={page.icon} />
            {page.title}
          </button>
        ))}
      </div>
      {after}
    </div>
  );
}
