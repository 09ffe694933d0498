import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useFrames } from '../../../ui/use-frames';
import { useStore } from '../../../ui/use-store';
import { Action } from '../../pieces/action';
import { useAnswer } from '../../pieces/use-answer';
import type { Audible } from '../../preview/speaker';
import { useBackstage } from '../../shell/context';
import type { Shown } from './use-shown';

/** A sound plays whenever it is opened or changed. A tune is long, and waits to be asked. */
export function SoundPanel({ shown, kind, hasErrors }: { shown: Shown; kind: Audible; hasErrors: boolean }): VNode {
  const { speaker } = useBackstage();
  const isPlaying = useStore(speaker.store, (state) => state.isPlaying);
  const playhead = useRef<SVGRectElement>(null);
  const {
    value: recording,
    isPending,
    error,
  } = useAnswer(() => speaker.record(shown.content, kind, shown.thing.id), [shown]);
  useEffect(() => {
    if (recording && kind !== 'music') speaker.start(recording);
    return () => speaker.stop();
  }, [recording]);
  useFrames(() => playhead.current?.setAttribute('width', `${speaker.elapsedShare * 100}%`), isPlaying);

  const peaks = recording?.peaks ?? [];
  const loudest = Math.max(1e-6, ...peaks);
  const facts = recording?.seconds
    ? `${recording.seconds.toFixed(2)} s, peaking at ${(20 * Math.log10(loudest)).toFixed(1)} dB`
    : 'A recorded file';
  return (
    <div class="bs-stack">
      <svg
        class="bs-wave"
        viewBox={`0 -1.1 ${peaks.length || 1} 2.2`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Waveform"
      >
        {isPlaying && <rect ref={playhead} y={-1.1} height={2.2} />}
        <path
          d={peaks
            .map((peak, slice) => `M${slice + 0.5} ${-peak / loudest - 0.005}V${peak / loudest + 0.005}`)
            .join('')}
        />
      </svg>
      <div class="bs-row">
        <Action
          look="primary"
          sign={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Stop' : 'Play'}
          isDisabled={!recording}
          onPress={() => (isPlaying ? speaker.stop() : speaker.start(recording!))}
        />
        <small role="status">
          {hasErrors ? 'Mend the errors to hear your changes.' : (error ?? (isPending ? 'Synthesising…' : facts))}
        </small>
      </div>
    </div>
  );
}
