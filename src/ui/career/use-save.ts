import { useMemo } from 'preact/hooks';
import { countOpenTiers, findUnlocker, listLocked, type UnlockableKind, type Unlocker } from '../../content/unlocks';
import { earnedIn } from '../../save/career/caravan';
import { currentCareer } from '../../save/career/pack-careers';
import type { Career } from '../../save/career/progress';
import type { SaveState } from '../../save/save-repository';
import { useServices } from '../context';
import { useStore } from '../use-store';

export function useSave<Value>(select: (state: SaveState) => Value): Value {
  return useStore(useServices().saves.state, select);
}

/** The career that this visit's runs count in. */
export function useCareer(): Career {
  const { content, rulePacks } = useServices();
  const progress = useSave((state) => state.progress);
  return useMemo(() => currentCareer(content, progress, rulePacks), [content, progress, rulePacks]);
}

/** Gives the feat or wagon that would open a thing, or undefined for what is open. */
export function useLocks(): (kind: UnlockableKind, id: string) => Unlocker | undefined {
  const { content } = useServices();
  const earned = earnedIn(useCareer());
  const isLocked = (kind: UnlockableKind, id: string): boolean =>
    kind === 'tiers'
      ? content.config.run.tiers.indexOf(id) >= countOpenTiers(content, earned)
      : listLocked(content, kind, earned).includes(id);
  return (kind, id) => (isLocked(kind, id) ? findUnlocker(content, kind, id) : undefined);
}
