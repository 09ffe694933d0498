import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../words';

export interface Answer<Value> {
  /** The latest to have come, which is an old one while `isPending`. */
  value: Value | undefined;
  error: string | undefined;
  isPending: boolean;
}

/** Asks again whenever an input changes, and drops the answers to older questions. */
export function useAnswer<Value>(
  ask: (outdated: AbortSignal) => Promise<Value> | Value,
  inputs: readonly unknown[],
): Answer<Value> {
  const [last, setLast] = useState<{ inputs: readonly unknown[]; value?: Value; error?: string }>();
  useEffect(() => {
    const outdating = new AbortController();
    const { signal } = outdating;
    new Promise<Value>((resolve) => resolve(ask(signal))).then(
      (value) => signal.aborted || setLast({ inputs, value }),
      (error: unknown) => signal.aborted || setLast({ inputs, error: messageOf(error) }),
    );
    return () => outdating.abort();
  }, [...inputs]);
  const isPending = !last || inputs.some((input, index) => input !== last.inputs[index]);
  return { value: last?.value, error: isPending ? undefined : last.error, isPending };
}
