// A sample of local storage.
import { defaultBindings } from '../../src/settings/bindings';
import { HintMemory } from '../../src/settings/hint-memory';
import { LocalRecords } from '../../src/settings/local-records';
import { PlayerName } from '../../src/settings/player-name';
import { defaultSettings } from '../../src/settings/settings';
import { createSettingsStore } from '../../src/settings/settings-store';

export function printSettings(): string {
  const texts = new Map<string, string>();
  const records = new LocalRecords(
    { read: (key) => texts.get(key) ?? null, write: (key, text) => void texts.set(key, text), watch: () => undefined },
    () => undefined,
  );
  createSettingsStore(records, defaultSettings({ prefersReducedMotion: false })).change({
    musicVolume: 0.25,
    quality: 'high',
    frameCap: 60,
    showGhosts: false,
    autoPick: true,
    keyBindings: { ...defaultBindings('keys'), jump: ['KeyJ'], ping: ['KeyO'] },
  });
  new PlayerName(records).write('Zoë');
  new HintMemory(records).add('surf');
  return `${JSON.stringify(Object.fromEntries(texts), null, 2)}\n`;
}
