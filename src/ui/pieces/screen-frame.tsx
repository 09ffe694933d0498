import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface ScreenFrameProps {
  label: string;
  class: string;
  children: ComponentChildren;
  /** Another screen lies over this one. */
  isCovered?: boolean;
}

/** One menu. It takes the focus when it opens, and gives it back to the same button when it is uncovered. */
export function ScreenFrame({ label, class: extraClass, children, isCovered = false }: ScreenFrameProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (isCovered || !frame.current) return;
    const first = frame.current.querySelector<HTMLElement>('[data-autofocus]') ?? frame.current.querySelector('button');
    (lastFocus.current?.isConnected ? lastFocus.current : first)?.focus({ preventScroll: true });
  }, [isCovered]);
  return (
    <div
      ref={frame}
      class={`screen ${extraClass}`}
      role="dialog"
      aria-label={label}
      inert={isCovered}
      onFocusIn={(event) => (lastFocus.current = event.target as HTMLElement)}
    >
      {children}
    </div>
  );
}
