import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useFrames } from '../use-frames';
import { MashGuard } from './mash-guard';

const PICKING_KEYS = /^(Space|(Numpad)?Enter)$/;

/** The buttons inside do nothing until the player has stopped pressing things for a moment. */
export function Guarded({ children, class: extraClass = '' }: { children: ComponentChildren; class?: string }): VNode {
  const [guard] = useState(() => new MashGuard());
  const [isOpen, setOpen] = useState(false);
  useFrames((seconds) => {
    guard.wait(seconds);
    setOpen(guard.isOpen);
  }, !isOpen);
  // After the click that the press may still cause.
  const endPress = (): void => void setTimeout(() => guard.endPress());
  return (
    <div
      role="group"
      class={`guarded ${extraClass}`}
      aria-disabled={!isOpen}
      onPointerDownCapture={() => guard.beginPress()}
      onKeyDownCapture={({ code, repeat }) => PICKING_KEYS.test(code) && !repeat && guard.beginPress()}
      onPointerUpCapture={endPress}
      onKeyUpCapture={({ code }) => PICKING_KEYS.test(code) && endPress()}
      onClickCapture={(event) => guard.allowsClick() || event.stopPropagation()}
    >
      {children}
    </div>
  );
}
