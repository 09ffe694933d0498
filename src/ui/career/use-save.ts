import type { Feat } from '../../content/schemas/feat';
import { countOpenTiers, featThatUnlocks, listLocked, type UnlockableKind } from '../../content/unlocks';
import { careerUnder } from '../../save/career/pack-careers';
import type { Career } from '../../save/career/progress';
import type { SaveState } from '../../save/save-repository';
import { useServices } from '../context';
import { useStore } from '../use-store';

export function useSave<Value>(select: (state: SaveState) => Value): Value {
  return useStore(useServices().saves.state, select);
}

/** The career that this visit's runs count in. */
export function useCareer(): Career {
  const progress = useSave((state) => state.progress);
  return careerUnder(progress, useServices().rulePacks);
}

export interface Locks {
  /** The feat that would open it; undefined for what is open. */
  featFor(kind: UnlockableKind, id: string): Feat | undefined;
}

export function useLocks(): Locks {
  const { content } = useServices();
  const earned = Object.keys(useCareer().feats);
  const isLocked = (kind: UnlockableKind, id: string): boolean =>
    kind === 'tiers'
      ? content.config.run.tiers.indexOf(id) >= countOpenTiers(content, earned)
      : listLocked(content, kind, earned).includes(id);
  return { featFor: (kind, id) => (isLocked(kind, id) ? featThatUnlocks(content, kind, id) : undefined) };
}
