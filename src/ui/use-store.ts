import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { StoreApi } from 'zustand/vanilla';

export type ReadableStore<State> = Pick<StoreApi<State>, 'getState' | 'subscribe'>;

/** Renders the component again only when the selected value is another one, so a selector must not build objects. */
export function useStore<State, Value>(store: ReadableStore<State>, select: (state: State) => Value): Value {
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  const value = select(store.getState());
  const latest = useRef({ select, value });
  latest.current = { select, value };
  useLayoutEffect(() => {
    const check = (state: State): void => {
      if (!Object.is(latest.current.select(state), latest.current.value)) renderAgain();
    };
    check(store.getState());
    return store.subscribe(check);
  }, [store]);
  return value;
}
