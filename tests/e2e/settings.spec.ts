import { defaultSettings, RANGES, SETTING_NAMES } from '../../src/settings/settings';
import { PAGES } from '../../src/ui/settings/pages';
import { expect, test } from './support/game';
import { skipPainting } from './support/painting';
import { SETTINGS_KEY } from './support/stored-settings';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => skipPainting(page));

const defaults = defaultSettings({ prefersReducedMotion: true });
const rowsOn = ({ body }) => body.filter((row) => row.name);

/** A value that is not the default, the control that gives it, and how that control then looks. */
function changeOf(page, row) {
  const initial = defaults[row.name];
  const control = page.getByLabel(row.label, { exact: true });
  if (row.kind === 'switch') {
    return {
      value: !initial,
      make: () => control.click(),
      check: () => expect(control).toBeChecked({ checked: !initial }),
    };
  }
  if (row.kind === 'slider') {
    const { min, max } = RANGES[row.name];
    const value = initial === max ? min : max;
    return { value, make: () => control.fill(String(value)), check: () => expect(control).toHaveValue(String(value)) };
  }
  const [value, name] = row.options.find(([option]) => option !== initial);
  const option = control.getByRole('button', { name });
  return { value, make: () => option.click(), check: () => expect(option).toHaveAttribute('aria-pressed', 'true') };
}

test('every setting applies at once and is remembered', async ({ game, page }) => {
  await game.startRun('quality=high');
  const measure = () =>
    page.evaluate(() => ({
      pixels: document.querySelector('#stage').width,
      lettering: parseFloat(getComputedStyle(document.documentElement).fontSize),
      drawCalls: window.circussy.state().render.drawCalls,
    }));
  async function visitEveryRow(visit) {
    await page.keyboard.press('KeyP');
    await page.getByRole('button', { name: 'Settings' }).click();
    for (const each of PAGES.filter((shown) => rowsOn(shown).length > 0)) {
      await page.getByRole('tab', { name: each.title }).click();
      for (const row of rowsOn(each)) await visit(changeOf(page, row), row.name);
    }
  }

  const before = await measure();
  const chosen = {};
  await visitEveryRow(({ value, make }, name) => make().then(() => (chosen[name] = value)));
  expect(Object.keys(chosen).toSorted()).toEqual(SETTING_NAMES.filter((name) => !name.endsWith('Bindings')).toSorted());
  expect(await page.evaluate((key) => JSON.parse(localStorage[key]).values, SETTINGS_KEY)).toEqual(chosen);

  await page.getByRole('tab', { name: 'Picture' }).click();
  for (const isOn of [true, false]) {
    await page.getByRole('switch', { name: 'Fullscreen' }).click();
    await page.waitForFunction((wanted) => (document.fullscreenElement !== null) === wanted, isOn);
  }
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyP');
  await page.keyboard.down('KeyD');
  await game.advance(40);
  await page.keyboard.up('KeyD');

  const after = await measure();
  expect(after.pixels).toBe(before.pixels * chosen.resolutionScale);
  expect(after.lettering).toBeCloseTo(before.lettering * chosen.interfaceScale);
  expect(after.drawCalls).toBeLessThan(before.drawCalls);
  expect((await page.evaluate(() => window.circussy.surroundings())).cameraHeading).not.toBeCloseTo(0);
  await expect(page.getByText(/\d+ fps/)).toBeVisible();

  await page.goto('?debug&manual&performer=juggler');
  await game.advance(0);
  await visitEveryRow(({ check }) => check());
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyP');
  await game.cheat('xp');
  expect(await game.advance(3)).toMatchObject({ screen: 'playing', level: 2 });
  await expect(page.locator('.toast')).toBeVisible();
  await game.cheat('showtime');
  await Promise.all([page.getByText('Fanfare: Showtime').waitFor(), game.advance(1)]);
});
