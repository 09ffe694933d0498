import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Content } from '../content/catalog';
import type { InputDevices } from '../settings/input-devices';
import type { Settings } from '../settings/settings';
import type { SettingsStore } from '../settings/settings-store';
import type { UiActions } from './actions';
import type { SaveActions } from './career/save-actions';
import type { PackActions } from './packs/pack-actions';
import type { ReplayActions } from './replay/replay-actions';
import type { UiState, UiStore } from './store';
import { useStore } from './use-store';

export interface UiServices {
  store: UiStore;
  actions: UiActions;
  content: Content;
  saves: SaveActions;
  packs: PackActions;
  replays: ReplayActions;
  /** The names of the packs that change the rules in this visit, sorted. */
  rulePacks: readonly string[];
  settings: SettingsStore;
  inputDevices: InputDevices;
  /** Rejects if its code cannot be fetched. */
  openBenchmark: () => Promise<void>;
  /** Adds cheats and loading times to the pause screen. */
  isDebug: boolean;
}

export const UiContext = createContext<UiServices | null>(null);

export function useServices(): UiServices {
  const services = useContext(UiContext);
  if (!services) throw new Error('This component belongs inside mountUi.');
  return services;
}

export function useUi<Value>(select: (state: UiState) => Value): Value {
  return useStore(useServices().store, select);
}

export function useSetting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return useStore(useServices().settings, (settings) => settings[name]);
}
