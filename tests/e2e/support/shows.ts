// Making a show, sending it as a link and starting it, by labels alone.
import { expect, type Page } from '@playwright/test';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** One Act at full length, in a new venue. The Act has the show's name. It ends in the Shows tool. */
export async function makeShow(page: Page, name: string, venueName: string) {
  await page.getByRole('navigation', { name: 'Tools' }).getByRole('link', { name: 'Shows' }).click();
  await press(page, 'New show');
  await page.keyboard.type(name);
  await page.getByLabel('The venue is called').fill(venueName);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: `Venue: ${venueName}` })).toBeVisible();
}

/** Leaves the dialog open. */
export async function copyPackLink(page: Page, packName: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Share');
  await page.getByLabel('Pack name').fill(packName);
  await press(page, 'Copy link');
  await expect(page.getByText('The link is copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The link, with the parameters that tests play under. */
export async function openPackLink(page: Page, link: string, query = 'manual&invulnerable') {
  await page.goto(link.replace('#', `?debug&quality=low&${query}#`));
}

/** Ends on the title, loaded again with the pack. */
export async function installFromLink(page: Page, link: string, query?: string) {
  await openPackLink(page, link, query);
  const reloading = page.waitForEvent('load');
  await page.getByRole('dialog', { name: 'Install this pack?' }).getByRole('button', { name: 'Install' }).click();
  await reloading;
  await page.evaluate(() => window.circussy.advance(0));
}

/** From the title. */
export async function startGuestShow(page: Page, name: string) {
  await page.getByRole('button', { name: /^Guest show/ }).click();
  await page.getByRole('dialog', { name: 'Guest shows' }).getByRole('button', { name }).click();
  await press(page, 'Start');
  await page.evaluate(() => window.circussy.advance(0));
}
