import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Action } from '../pieces/action';
import type { Rehearsal } from './rehearsal';

export interface TakeControlsProps {
  label: string;
  rehearsal: Rehearsal | undefined;
  /** Who holds them now. It is undefined, or a game that has since been replaced, when nobody does. */
  lender: Rehearsal | undefined;
  setLender: (lender: Rehearsal | undefined) => void;
}

/** Gives the keys, mouse and pad to the game in a preview. Escape brings the focus back here. */
export function TakeControls({ label, rehearsal, lender, setLender }: TakeControlsProps): VNode {
  const holder = useRef<HTMLSpanElement>(null);
  const isLent = lender !== undefined && lender === rehearsal;
  const lend = async (): Promise<void> => {
    setLender(rehearsal);
    await rehearsal?.lendControls();
    setLender(undefined);
    if (document.activeElement?.matches('body, iframe')) holder.current?.querySelector('button')?.focus();
  };
  return (
    <span ref={holder} class="bs-row">
      <Action
        label={isLent ? 'Escape lets go' : label}
        hint="Play with the game's own controls, until Escape"
        isOn={isLent}
        isDisabled={!rehearsal}
        onPress={() => isLent || void lend()}
      />
    </span>
  );
}
