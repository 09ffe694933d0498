import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Edition } from '../editing/checker';
import { useAnswer } from '../pieces/use-answer';
import { messageOf } from '../words';
import { GameFrame } from './game-frame';
import './preview.css';
import type { Rehearsal } from './rehearsal';

export interface PreviewProps {
  /** While it has errors, the last picture stays. */
  edition: Edition;
  /** Called again when this changes, and on a new game whenever the edition does. */
  scene: string;
  stage: (rehearsal: Rehearsal) => Promise<void>;
  isPaused?: boolean;
  hasSound?: boolean;
  /** Keys, mouse and pad reach the game. */
  takesInput?: boolean;
}

/** A new game costs a second or so, so it waits for a lull in the typing. */
const LULL_MILLISECONDS = 400;

/** The real game, 16 by 9 unless its parent says otherwise. The old picture stays until the new one is ready. */
export function Preview({
  edition,
  scene,
  stage,
  isPaused = false,
  hasSound = false,
  takesInput = false,
}: PreviewProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const frames = useRef<{ shown?: GameFrame; latest?: GameFrame }>({}).current;
  const [crash, setCrash] = useState<string>();

  const { error, isPending } = useAnswer(
    async (outdated) => {
      if (!edition.content) return;
      if (frames.latest?.edition !== edition || frames.latest.isSilent === hasSound || crash) {
        if (frames.latest) await new Promise((resolve) => setTimeout(resolve, LULL_MILLISECONDS));
        if (outdated.aborted) return;
        if (frames.latest !== frames.shown) frames.latest?.remove();
        setCrash(undefined);
        frames.latest = new GameFrame(holder.current!, edition, !hasSound, (failure) => setCrash(messageOf(failure)));
      }
      const frame = frames.latest;
      const rehearsal = await frame.ready;
      if (!outdated.aborted) await stage(rehearsal);
      if (outdated.aborted) return;
      if (frames.shown !== frame) frames.shown?.remove();
      frames.shown = frame;
      frame.show(takesInput);
    },
    [edition, scene, hasSound],
  );

  const hasErrors = !edition.content;
  const failure = crash ?? error;
  const isLive = !isPending && !hasErrors && !failure;
  useEffect(() => frames.shown?.hold(isPaused || !isLive), [isPaused, isLive]);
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
