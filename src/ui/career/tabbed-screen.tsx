import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Panel } from '../pieces/panel';
import { ScreenFrame } from '../pieces/screen-frame';
import { type TabPage, Tabs } from '../pieces/tabs';
import './career.css';

export interface TabbedPage extends TabPage {
  body: ComponentChildren;
  /** One line under the page. */
  footnote: string;
  /** A button beside the footnote. */
  action?: ComponentChildren;
}

const PAGE_ID = 'tabbed-page';

export function TabbedScreen({
  title,
  pages,
  close,
  firstIndex = 0,
  onTurn,
}: {
  title: string;
  pages: readonly TabbedPage[];
  close: () => void;
  firstIndex?: number;
  onTurn?: (index: number) => void;
}): VNode {
  const [index, setIndex] = useState(firstIndex);
  const open = (next: TabbedPage): void => {
    setIndex(pages.indexOf(next));
    onTurn?.(pages.indexOf(next));
  };
  const page = pages.at(index) ?? pages[0];
  return (
    <ScreenFrame label={title} class="screen-dimmed screen-centred">
      <Panel title={title} class="tabbed">
        {pages.length > 1 && <Tabs pages={pages} shown={page} pageId={PAGE_ID} open={open} />}
        <div
          key={page.title}
          id={PAGE_ID}
          class="tabbed-page"
          role={pages.length > 1 ? 'tabpanel' : 'group'}
          aria-label={page.title}
        >
          {page.body}
        </div>
        <footer class="tabbed-foot">
          <p>{page.footnote}</p>
          {page.action}
          <Button icon={ICONS.back} isBack onPress={close}>
            Back
          </Button>
        </footer>
      </Panel>
    </ScreenFrame>
  );
}

/** A region of text that keys and pads can scroll. */
export function ScrollRegion({
  label,
  class: extraClass,
  children,
}: {
  label: string;
  class: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={`tabbed-scroll ${extraClass}`} data-scroll tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  );
}
