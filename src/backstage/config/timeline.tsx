import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatPath } from '../../content/problem';
import { clamp } from '../../core/maths';
import { formatClock } from '../../ui/format';
import { useBackstage } from '../shell/context';
import { followDrag, takeSliderKey } from '../widgets/drag';
import { labelStepOf, TimeRuler } from '../widgets/time-ruler';
import type { ActTimeline, Marker } from './act-timeline';

export interface TimelineProps {
  path: string;
  timeline: ActTimeline;
  /** Where the preview starts. */
  playhead: number;
  setPlayhead: (seconds: number) => void;
}

const MOST_LABELS = 8;
const SECONDS_WITH_SHIFT = 10;

export function Timeline({ path, timeline, playhead, setPlayhead }: TimelineProps): VNode {
  const { editing, router } = useBackstage();
  // The scale is frozen during a drag, or the marker would move away from the pointer.
  const [frozenSpan, setFrozenSpan] = useState<number>();
  const [pointed, setPointed] = useState<string>();
  const [scrubbed, setScrubbed] = useState<number>();
  const { lanes, encoreSeconds } = timeline;
  const span = frozenSpan ?? timeline.spanSeconds;
  const shareOf = (seconds: number): string => `${(100 * clamp(seconds, 0, span)) / span}%`;
  const labelStep = labelStepOf(span, MOST_LABELS);
  const described = lanes.flatMap(({ markers }) => markers).find(({ name }) => name === pointed);
  const start = Math.min(scrubbed ?? playhead, span);

  const move = ({ field, earliest, latest }: Marker, seconds: number): void =>
    editing.setField(path, field, clamp(Math.round(seconds), earliest, Math.min(latest, span)));
  const open = ({ field }: Marker): void => router.update({ file: path, field: formatPath(field) });
  const markOf = (marker: Marker): VNode => (
    <div
      key={marker.name}
      class="bs-marker"
      style={{ left: shareOf(marker.seconds), width: shareOf(Math.min(marker.lastsSeconds, span - marker.seconds)) }}
      role="slider"
      tabIndex={0}
      aria-label={marker.name}
      aria-valuemin={marker.earliest}
      aria-valuemax={marker.latest}
      aria-valuenow={marker.seconds}
      aria-valuetext={`${formatClock(marker.seconds)}, ${marker.detail}`}
      onPointerEnter={() => setPointed(marker.name)}
      onFocus={() => setPointed(marker.name)}
      onBlur={() => editing.closeStep()}
      onPointerDown={(event) => {
        const { clientWidth } = event.currentTarget.parentElement!;
        followDrag(event, {
          move(right) {
            setFrozenSpan(span);
            move(marker, marker.seconds + (right / clientWidth) * span);
          },
          end(how) {
            if (how === 'clicked') open(marker);
            if (how === 'cancelled') editing.setField(path, marker.field, marker.seconds);
            setFrozenSpan(undefined);
            editing.closeStep();
          },
        });
      }}
      onKeyDown={(event) => {
        const steps = takeSliderKey(event, SECONDS_WITH_SHIFT);
        if (steps !== 0) move(marker, marker.seconds + steps);
        else if (event.key === 'Enter') open(marker);
      }}
    />
  );

  return (
    <section
      class="bs-timeline"
      aria-label="Timeline"
      style={{ '--step': shareOf(labelStep), '--playhead': shareOf(start) }}
    >
      <span />
      <TimeRuler spanSeconds={span} stepSeconds={labelStep} />
      {lanes.map(({ name, markers }) => (
        <>
          <small>{name}</small>
          <div class={`bs-lane bs-lane-${name.toLowerCase()}`}>
            {name === 'Headliner' && encoreSeconds !== undefined && (
              <span
                class="bs-encore"
                title={`Encore begins at ${formatClock(encoreSeconds)}`}
                style={{ left: shareOf(encoreSeconds) }}
              />
            )}
            {markers.map(markOf)}
          </div>
        </>
      ))}
      <small>Preview</small>
      <input
        type="range"
        aria-label="Preview from"
        aria-valuetext={formatClock(start)}
        max={span}
        step={5}
        value={start}
        onInput={(event) => setScrubbed(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          setPlayhead(event.currentTarget.valueAsNumber);
          setScrubbed(undefined);
        }}
      />
      <p class="bs-faint">
        {scrubbed !== undefined
          ? `The preview starts at ${formatClock(scrubbed)}.`
          : described
            ? `${described.name} at ${formatClock(described.seconds)}: ${described.detail}.`
            : 'Drag a mark to move it, or click it for its fields. The striped stretch is Encore.'}
      </p>
    </section>
  );
}
