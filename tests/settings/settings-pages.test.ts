import { expect, it } from 'vitest';
import { defaultSettings, SETTING_NAMES, validSettingsIn } from '../../src/settings/settings';
import { PAGES, settingsOn } from '../../src/ui/settings/pages';

it('shows every setting on exactly one page', () => {
  expect(PAGES.flatMap(settingsOn).toSorted()).toEqual(SETTING_NAMES.toSorted());
});

it('offers only choices that can be stored, the default among them', () => {
  const defaults = defaultSettings({ prefersReducedMotion: false });
  for (const { name, options } of PAGES.flatMap(({ body }) => body).filter((row) => row.options)) {
    const values = options.map(([value]) => value);
    expect(values.map((value) => validSettingsIn({ [name]: value })[name])).toEqual(values);
    expect(values).toContain(defaults[name]);
  }
});
