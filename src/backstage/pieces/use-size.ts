import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { watchDrawnSize } from '../../ui/watch-drawn-size';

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
