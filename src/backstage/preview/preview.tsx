import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import { useStore } from '../../ui/use-store';
import type { CheckResult } from '../editing/checker';
import { errorMessage } from '../text';
import { useAsync } from '../widgets/hooks';
import { GameFrame } from './game-frame';
import type { PreviewGame } from './preview-game';
import './preview.css';

export interface PreviewProps {
  /** While it has errors, the last picture stays. */
  checked: CheckResult;
  /** `stage` is called again when this or `checked` changes. */
  scene: string;
  stage: (preview: PreviewGame) => Promise<void>;
  isPaused?: boolean;
  hasSound?: boolean;
  /** Keys, mouse and pad reach the game. */
  takesInput?: boolean;
}

/** Loading the game takes about a second, so edits are debounced. */
const DEBOUNCE_MILLISECONDS = 400;

/** While somebody plays, the previews behind that game stand still. */
const playing = createStore(() => ({ isOn: false }));

/** The real game, 16 by 9 unless its parent says otherwise. The old picture stays until the new one is ready. */
export function Preview({
  checked,
  scene,
  stage,
  isPaused = false,
  hasSound = false,
  takesInput = false,
}: PreviewProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const frames = useRef<{ shown?: GameFrame; latest?: GameFrame }>({}).current;
  const [crash, setCrash] = useState<string>();

  const { error, isPending } = useAsync(
    async (outdated) => {
      if (!checked.content) return;
      if (frames.latest?.checked !== checked || frames.latest.isSilent === hasSound || crash) {
        if (frames.latest) await new Promise((resolve) => setTimeout(resolve, DEBOUNCE_MILLISECONDS));
        if (outdated.aborted) return;
        if (frames.latest !== frames.shown) frames.latest?.remove();
        setCrash(undefined);
        frames.latest = new GameFrame(holder.current!, checked, !hasSound, (failure) =>
          setCrash(errorMessage(failure)),
        );
      }
      const frame = frames.latest;
      const preview = await frame.ready;
      if (!outdated.aborted) await stage(preview);
      if (outdated.aborted) return;
      if (frames.shown !== frame) frames.shown?.remove();
      frames.shown = frame;
      frame.show(takesInput);
    },
    [checked, scene, hasSound],
  );

  const hasErrors = !checked.content;
  const failure = crash ?? error;
  const isLive = !isPending && !hasErrors && !failure;
  const isStill = useStore(playing, ({ isOn }) => isOn && !takesInput) || isPaused || !isLive;
  useEffect(() => frames.shown?.setPaused(isStill), [isStill, isLive]);
  useEffect(() => {
    if (!takesInput) return;
    playing.setState({ isOn: true });
    return () => playing.setState({ isOn: false });
  }, []);
  const status = hasErrors
    ? 'Mend the errors to see your changes.'
    : failure
      ? `The game stopped: ${failure}`
      : 'Setting the stage…';
  return (
    <div class="bs-preview" aria-busy={!isLive && !hasErrors && !failure}>
      <div ref={holder} />
      <p role="status">{!isLive && status}</p>
    </div>
  );
}
