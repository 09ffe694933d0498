import type { VNode } from 'preact';
import { formatClock } from '../../ui/format';

/** Whole minutes, so far apart that a timeline has at most this many labels. */
export function labelStepOf(spanSeconds: number, mostLabels: number): number {
  return 60 * Math.ceil(spanSeconds / 60 / mostLabels);
}

export function TimeRuler({ spanSeconds, stepSeconds }: { spanSeconds: number; stepSeconds: number }): VNode {
  return (
    <div class="bs-ruler" aria-hidden="true">
      {Array.from({ length: Math.ceil(spanSeconds / stepSeconds) }, (_, index) => (
        <small key={index} style={{ left: `${(100 * index * stepSeconds) / spanSeconds}%` }}>
          {formatClock(index * stepSeconds)}
        </small>
      ))}
    </div>
  );
}
