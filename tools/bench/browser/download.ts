import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** Opens the title, and gives the gzipped size of every file that the page and its workers asked for on the way. */
export async function weighWayToTitle(page: Page, url: string): Promise<Map<string, number>> {
  const context = page.context();
  const addresses = new Set<string>();
  context.on('request', (request) => addresses.add(request.url()));
  await page.goto(url);
  await page.getByRole('button', { name: 'Settings' }).waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const sizes = new Map<string, number>();
  for (const address of [...addresses].filter((candidate) => candidate.startsWith('http'))) {
    sizes.set(address, gzipSync(await (await context.request.get(address)).body()).length);
  }
  return sizes;
}
