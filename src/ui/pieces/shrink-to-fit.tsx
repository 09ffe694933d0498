import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './pieces.css';

/** An item of a flex column that gives up height to its neighbours, and draws its content small enough for the rest. */
export function ShrinkToFit({ children }: { children: ComponentChildren }): VNode {
  const roomRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const room = roomRef.current!;
    const content = room.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() => {
      content.style.scale =
        room.offsetHeight < content.offsetHeight ? String(room.offsetHeight / content.offsetHeight) : '';
    });
    observer.observe(room);
    observer.observe(content);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={roomRef} class="shrink-to-fit">
      <div>{children}</div>
    </div>
  );
}
