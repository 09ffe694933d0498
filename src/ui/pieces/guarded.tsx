import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MashGuard } from '../mash-guard';
import { useFrames } from '../use-frames';

const PICKING_KEYS = /^(Space|(Numpad)?Enter|Digit\d|Key[RXB])$/;

/** The buttons inside do nothing until the player has stopped pressing things for a moment. */
export function Guarded({ children, class: extraClass }: { children: ComponentChildren; class: string }): VNode {
  const [guard] = useState(() => new MashGuard());
  const [isOpen, setOpen] = useState(false);
  useFrames((seconds) => {
    guard.wait(seconds);
    setOpen(guard.isOpen);
  }, !isOpen);
  return (
    <div
      role="group"
      class={`guarded ${extraClass}`}
      aria-disabled={!isOpen}
      onPointerDownCapture={() => guard.beginPress()}
      onKeyDownCapture={({ code, repeat }) => PICKING_KEYS.test(code) && !repeat && guard.beginPress()}
      onClickCapture={(event) => guard.allowsClick() || event.stopPropagation()}
    >
      {children}
    </div>
  );
}
