import type { Page } from '@playwright/test';

/** Every piece of visible text in the interface that is cut off, spills out of its box, or lies on other text. */
export function findTextFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK_PIXELS = 1.5;
    /** A line's box is taller than its letters by about this share at each edge. */
    const LEADING_SHARE = 0.2;
    const root = document.querySelector('.ui')!;
    const faults = new Set<string>();
    const lines = [];

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const element = node.parentElement!;
      const words = JSON.stringify(node.textContent!.trim());
      if (
        words === '""' ||
        element.closest('svg, .screen-reader-only') ||
        !element.checkVisibility({ visibilityProperty: true })
      )
        continue;
      const range = document.createRange();
      range.selectNode(node);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const line = {
          node,
          words,
          left,
          right,
          top: top + height * LEADING_SHARE,
          bottom: bottom - height * LEADING_SHARE,
        };
        let isInFlow = true;
        for (let holder = element; root.contains(holder) && line.top < line.bottom; holder = holder.parentElement!) {
          const style = getComputedStyle(holder);
          const box = holder.getBoundingClientRect();
          if (style.overflowY === 'auto') {
            // What a region has scrolled away is not lost.
            line.top = Math.max(line.top, box.top);
            line.bottom = Math.min(line.bottom, box.bottom);
          }
          const clips = style.overflowX !== 'visible';
          const isPainted = style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
          const beyond = Math.max(box.left - left, right - box.right, box.top - line.top, line.bottom - box.bottom);
          if (beyond > SLACK_PIXELS && line.top < line.bottom && (clips || (isPainted && isInFlow))) {
            faults.add(`${words} ${clips ? 'is cut off by' : 'spills out of'} .${holder.classList[0]}`);
          }
          // A badge is hung over its holder's edge on purpose.
          if (style.position === 'absolute') isInFlow = false;
        }
        if (line.top < line.bottom) lines.push(line);
      }
    }

    lines.forEach((one, index) => {
      for (const other of lines.slice(index + 1)) {
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (one.node !== other.node && Math.min(across, down) > SLACK_PIXELS)
          faults.add(`${one.words} overlaps ${other.words}`);
      }
    });
    if (lines.length === 0) faults.add('there is no text at all');
    return [...faults];
  });
}
