import type { Page } from '@playwright/test';

export const SETTINGS_KEY = 'circussy-one/settings';

const recordOf = (values) => [SETTINGS_KEY, JSON.stringify({ version: 1, values })];

/** As left by an earlier visit. */
export async function rememberSettings(page: Page, values) {
  await page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    recordOf(values),
  );
}

/** As another tab would. Settings that are not named go back to their defaults. */
export async function replaceSettings(page: Page, values) {
  await page.evaluate(([key, newValue]) => {
    localStorage.setItem(key, newValue);
    dispatchEvent(new StorageEvent('storage', { key, newValue }));
  }, recordOf(values));
}
