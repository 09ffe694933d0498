import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { shortcutSignOf } from '../../core/typed-keys';
import { watchDrawnSize } from '../../ui/watch-drawn-size';
import { errorMessage } from '../text';

export interface AsyncState<Value> {
  /** The latest result. It is stale while `isPending`. */
  value: Value | undefined;
  error: string | undefined;
  isPending: boolean;
}

/** Runs `compute` again whenever an input changes, and ignores outdated results. */
export function useAsync<Value>(
  compute: (outdated: AbortSignal) => Promise<Value> | Value,
  inputs: readonly unknown[],
): AsyncState<Value> {
  const [last, setLast] = useState<{ inputs: readonly unknown[]; value?: Value; error?: string }>();
  useEffect(() => {
    const outdating = new AbortController();
    const { signal } = outdating;
    new Promise<Value>((resolve) => resolve(compute(signal))).then(
      (value) => signal.aborted || setLast({ inputs, value }),
      (error: unknown) => signal.aborted || setLast({ inputs, error: errorMessage(error) }),
    );
    return () => outdating.abort();
  }, [...inputs]);
  const isPending = !last || inputs.some((input, index) => input !== last.inputs[index]);
  return { value: last?.value, error: isPending ? undefined : last.error, isPending };
}

/** Ctrl or Command with this letter. An open dialog keeps its own keys. */
export function useShortcut(letter: string, act: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isPressed = (event.ctrlKey || event.metaKey) && !event.altKey && shortcutSignOf(event) === letter;
      if (!isPressed || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      act(event);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}

export interface Size {
  width: number;
  height: number;
}

/** Of the element's content, in CSS pixels. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => watchDrawnSize(element.current!, ({ width, height }) => setSize({ width, height })), []);
  return size;
}

/** Slow enough for changing numbers to be read. */
const POLL_MILLISECONDS = 200;

/** Renders again on a timer, for a component that reads the running world. */
export function usePolling(): void {
  const [, readAgain] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(readAgain, POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
}
