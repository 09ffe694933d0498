import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dbOfGain } from '../../../audio/synth/signal';
import { useFrames } from '../../../ui/use-frames';
import { useStore } from '../../../ui/use-store';
import type { AudioKind } from '../../preview/audio-preview';
import { useBackstage } from '../../shell/context';
import { Button } from '../../widgets/button';
import { useAsync } from '../../widgets/hooks';
import type { Previewed } from './use-previewed';

/** A sound plays whenever it is opened or changed. A tune is long, and waits to be asked. */
export function SoundPanel({
  previewed,
  kind,
  hasErrors,
}: {
  previewed: Previewed;
  kind: AudioKind;
  hasErrors: boolean;
}): VNode {
  const { audioPreview } = useBackstage();
  const isPlaying = useStore(audioPreview.store, (state) => state.isPlaying);
  const playhead = useRef<SVGRectElement>(null);
  const {
    value: recording,
    isPending,
    error,
  } = useAsync(() => audioPreview.record(previewed.content, kind, previewed.thing.id), [previewed]);
  useEffect(() => {
    if (recording && kind !== 'music') audioPreview.start(recording);
    return () => audioPreview.stop();
  }, [recording]);
  useFrames(() => playhead.current?.setAttribute('width', `${audioPreview.elapsedShare * 100}%`), isPlaying);

  const peaks = recording?.peaks ?? [];
  const loudest = Math.max(1e-6, ...peaks);
  const facts = recording?.seconds
    ? `${recording.seconds.toFixed(2)} s, peaking at ${dbOfGain(loudest).toFixed(1)} dB`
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
        <Button
          look="primary"
          glyph={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Stop' : 'Play'}
          isDisabled={!recording}
          onPress={() => (isPlaying ? audioPreview.stop() : audioPreview.start(recording!))}
        />
        <small role="status">
          {hasErrors ? 'Mend the errors to hear your changes.' : (error ?? (isPending ? 'Synthesising…' : facts))}
        </small>
      </div>
    </div>
  );
}
