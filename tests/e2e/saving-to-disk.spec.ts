import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLogger, createServer } from 'vite';
import { test } from '@playwright/test';
import { SHIPPED_CONTENT_FOLDER } from '../../tools/lib/content-folder';
import { PROJECT_FOLDER } from '../../tools/lib/site';
import { contentOnDisk } from '../../tools/vite/content-on-disk';
import { gameIcons } from '../../tools/vite/icons';
import { shippedContent } from '../../tools/vite/shipped-content';
import { expect } from './support/game';
import { Workbench } from './support/workbench';

test.use({ viewport: { width: 1280, height: 720 } });

test(
  'in development, Save changes one line, and a change on disk meanwhile is kept',
  { tag: '@long' },
  async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'circussy-content-'));
    cpSync(SHIPPED_CONTENT_FOLDER, folder, { recursive: true });
    const file = join(folder, 'sounds/jump.json');
    const read = () => readFileSync(file, 'utf8');
    const original = read();
    const warnings: string[] = [];
    const server = await createServer({
      root: PROJECT_FOLDER,
      configFile: false,
      plugins: [gameIcons(folder), shippedContent(folder), contentOnDisk(folder)],
      customLogger: { ...createLogger('silent'), warn: (text) => warnings.push(text) },
      server: { host: '127.0.0.1', port: 0 },
    });
    try {
      await server.listen();
      const bench = new Workbench(page);
      await page.goto(`${server.resolvedUrls!.local[0]}?backstage=workbench&file=sounds/jump.json`);
      await bench.field('Priority').fill('8');
      await bench.button('Save').click();
      await expect(page.getByText('Saved 1 file.')).toBeVisible();
      expect(read()).not.toBe(original);
      expect(read()).toBe(original.replace(/"priority": \d/, '"priority": 8'));
      // The page was not reloaded, so its history stands.
      await expect(bench.button('Undo')).toBeEnabled();

      await bench.enter(bench.field('Priority'), '7');
      const theirs = read().replace('{', '{\n  // By hand.\n  "duckDb": 3,');
      writeFileSync(file, theirs);
      await bench.button('Changed on disk (1)').click();
      await bench.button('Put my changes on top').click();
      await bench.button('Close').click();
      await page.keyboard.press('Control+s');
      await expect.poll(read).toBe(theirs.replace('"priority": 8', '"priority": 7'));
      expect(warnings).toEqual([]);
    } finally {
      await server.close();
      rmSync(folder, { recursive: true });
    }
  },
);
