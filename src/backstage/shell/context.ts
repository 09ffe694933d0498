import { createContext } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { useStore } from '../../ui/use-store';
import type { Checker, CheckResult } from '../editing/checker';
import { type EditingState, type EditingStore, listEdited } from '../editing/editing-store';
import type { IconLibrary } from '../editing/icon-library';
import type { AudioPreview } from '../preview/audio-preview';
import { useAsync } from '../widgets/hooks';
import type { Route, Router } from './router';

export interface BackstageServices {
  editing: EditingStore;
  checker: Checker;
  icons: IconLibrary;
  router: Router;
  audioPreview: AudioPreview;
  /** Shows a line for a few seconds, and reads it out. */
  announce: (text: string) => void;
}

export const BackstageContext = createContext<BackstageServices | null>(null);

export function useBackstage(): BackstageServices {
  const services = useContext(BackstageContext);
  if (!services) throw new Error('This component belongs inside Backstage.');
  return services;
}

export function useEditing<Value>(select: (state: EditingState) => Value): Value {
  return useStore(useBackstage().editing.store, select);
}

export function useCheckResult(): CheckResult {
  return useStore(useBackstage().checker.store, ({ checked }) => checked);
}

/** The latest content that had no errors, since the component was mounted. */
export function useValidContent(): Content | undefined {
  const latest = useRef<Content>(undefined);
  latest.current = useCheckResult().content ?? latest.current;
  return latest.current;
}

const originalContents = new WeakMap<EditingState['originals'], Content | undefined>();

/** The content without any edit. It is the same object in every tool, since bot runs are remembered by it. */
export function useOriginalContent(): Content | undefined {
  const { editing, checker } = useBackstage();
  const originals = useEditing((state) => state.originals);
  return useAsync(async () => {
    if (!originalContents.has(originals)) {
      const values = new Map([...originals].map(([path, { value }]) => [path, value]));
      const checking = listEdited(editing.state).length === 0 ? checker.checkLatest() : checker.check(values);
      originalContents.set(originals, (await checking).content);
    }
    return originalContents.get(originals);
  }, [originals]).value;
}

export function useRoute(): Route {
  return useStore(useBackstage().router.store, ({ route }) => route);
}
