import { useServices } from '../context';
import { useStore } from '../use-store';
import type { ReplayState } from './replay-actions';

export function useReplays<Value>(select: (state: ReplayState) => Value): Value {
  return useStore(useServices().replays.state, select);
}
