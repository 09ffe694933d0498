import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Content } from '../content/catalog';
import type { BindingDesk } from '../save/settings/binding-desk';
import type { Settings } from '../save/settings/settings';
import type { SettingsStore } from '../save/settings/settings-store';
import type { UiActions } from './actions';
import type { SaveDesk } from './career/save-desk';
import type { PackDesk } from './packs/pack-desk';
import type { UiState, UiStore } from './store';
import { useStore } from './use-store';

export interface UiServices {
  store: UiStore;
  actions: UiActions;
  content: Content;
  saves: SaveDesk;
  packs: PackDesk;
  /** The names of the packs that change the rules in this visit, sorted. */
  rulePacks: readonly string[];
  settings: SettingsStore;
  bindingDesk: BindingDesk;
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
