import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from '../pieces/action';

export interface Playback {
  isPaused: boolean;
  hasSound: boolean;
  /** Goes up each time that the scene is asked for again. */
  take: number;
  buttons: VNode;
}

/** Pause, restart and sound, for a preview that plays by itself. */
export function usePlayback(): Playback {
  const [isPaused, setPaused] = useState(() => matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [hasSound, setSound] = useState(false);
  const [take, setTake] = useState(0);
  const buttons = (
    <span class="bs-row bs-tight">
      <Action
        look="bare"
        sign={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Resume the preview' : 'Pause the preview'}
        onPress={() => setPaused(!isPaused)}
      />
      <Action look="bare" sign="again" label="From the top" onPress={() => setTake(take + 1)} />
      <Action look="bare" sign="sound" label="Sound" isOn={hasSound} onPress={() => setSound(!hasSound)} />
    </span>
  );
  return { isPaused, hasSound, take, buttons };
}
