import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../widgets/button';
import type { PreviewGame } from './preview-game';

export interface Playback {
  isPaused: boolean;
  hasSound: boolean;
  /** Counts presses of the restart button. */
  restarts: number;
  buttons: VNode;
}

/** Pause, restart and sound, for a preview that plays by itself. */
export function usePlayback(): Playback {
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [hasSound, setSound] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const buttons = (
    <span class="bs-row bs-tight">
      <Button
        look="bare"
        glyph={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Resume the preview' : 'Pause the preview'}
        onPress={() => setPaused(!isPaused)}
      />
      <Button look="bare" glyph="again" label="From the top" onPress={() => setRestarts(restarts + 1)} />
      <Button look="bare" glyph="sound" label="Sound" isOn={hasSound} onPress={() => setSound(!hasSound)} />
    </span>
  );
  return { isPaused, hasSound, restarts, buttons };
}

export interface TakeControlsProps {
  label: string;
  preview: PreviewGame | undefined;
  /** The game that has the controls. Undefined, or a replaced game, when none has. */
  controlled: PreviewGame | undefined;
  setControlled: (controlled: PreviewGame | undefined) => void;
}

/** Gives the keys, mouse and pad to the game in a preview. Escape brings the focus back here. */
export function TakeControls({ label, preview, controlled, setControlled }: TakeControlsProps): VNode {
  const holder = useRef<HTMLSpanElement>(null);
  const isControlled = controlled !== undefined && controlled === preview;
  const takeControls = async (): Promise<void> => {
    setControlled(preview);
    await preview?.giveControls();
    setControlled(undefined);
    if (document.activeElement?.matches('body, iframe')) holder.current?.querySelector('button')?.focus();
  };
  return (
    <span ref={holder} class="bs-row">
      <Button
        label={isControlled ? 'Escape lets go' : label}
        hint="Play with the game's own controls, until Escape"
        isOn={isControlled}
        isDisabled={!preview}
        onPress={() => isControlled || void takeControls()}
      />
    </span>
  );
}
