import { createStore, type StoreApi } from 'zustand/vanilla';
import type { LocalRecords, RecordKind, RecordValues } from './local-records';
import { SETTING_NAMES, type SettingName, type Settings, validSettingsIn } from './settings';

const SETTINGS_RECORD: RecordKind = { name: 'settings', version: 1 };

export interface SettingsStore extends Omit<StoreApi<Settings>, 'setState'> {
  /** False while storage refuses writes, so that changes last only for this visit. */
  isRemembered(): boolean;
  /** Applies at once and is remembered. A value that is out of range is left out. */
  change(patch: Partial<Settings>): void;
  /** Forgets the player's choice of the named settings, or of all of them. */
  reset(names?: readonly SettingName[]): void;
}

/**
 * Only what the player chose is stored, so everything else keeps following the defaults. `overrides` last for this
 * visit, or until the player changes that setting, and are never stored.
 */
export function createSettingsStore(
  records: LocalRecords,
  defaults: Settings,
  overrides: Partial<Settings> = {},
): SettingsStore {
  /** What holds in this tab alone: the overrides, and choices that the store would not take. */
  let unstored = validSettingsIn(overrides);
  const resolve = (): Settings => ({ ...defaults, ...validSettingsIn(records.read(SETTINGS_RECORD)), ...unstored });
  const { setState, ...store } = createStore(resolve);
  records.watch(SETTINGS_RECORD, () => setState(resolve()));

  function apply(values: Partial<Settings>, edit: (stored: RecordValues) => RecordValues): void {
    const wasStored = records.update(SETTINGS_RECORD, edit);
    unstored = wasStored ? without(unstored, Object.keys(values)) : { ...unstored, ...values };
    setState(values);
  }

  return {
    ...store,
    isRemembered: () => records.isWritable(SETTINGS_RECORD),
    change(patch) {
      const values = validSettingsIn(patch);
      apply(values, (stored) => ({ ...stored, ...values }));
    },
    reset(names = SETTING_NAMES) {
      apply(Object.fromEntries(names.map((name) => [name, defaults[name]])), (stored) => without(stored, names));
    },
  };
}

function without<Values extends object>(values: Values, names: readonly string[]): Partial<Values> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name))) as Partial<Values>;
}
