import type { VNode } from 'preact';
import './run-plot.css';
import { actsOf } from '../../sim/read';
import { useServices } from '../context';
import { formatClock, formatCount } from '../format';
import { Medallion } from '../pieces/medallion';
import type { RunReport } from '../screen-data';

/** `top` is each line's highest point, in hundredths of the plot's height. They differ so that peaks do not hide each other. */
const SERIES = [
  { field: 'enemies', label: 'Crowd', top: 60 },
  { field: 'health', label: 'Health', top: 82 },
  { field: 'level', label: 'Level', top: 71 },
] as const;
/** An Act that took less of the run than this has no room for its name. */
const NARROWEST_NAMED_SHARE = 0.2;

/** Each line has its own scale, and the key gives its peak. */
export function RunPlot({ report }: { report: RunReport }): VNode {
  const { samples, timeline, seconds, peakEnemies, mode, bills } = report;
  const { content } = useServices();
  const acts = actsOf(content, report);
  const starOf = (act: number, turn: number): string =>
    (mode === 'sold-out' ? acts[turn % acts.length] : bills[act - 1]).headliner;
  const shareOf = (time: number): number => time / Math.max(seconds, 1);
  const percent = (time: number): string => `${shareOf(time) * 100}%`;
  const starts = timeline.filter(({ event }) => event === 'act-start');
  const lines = SERIES.map(({ field, label, top }) => {
    const peak = field === 'enemies' ? peakEnemies : Math.max(...samples.map((sample) => sample[field]));
    const heightOf = (value: number): number => 100 - (value / Math.max(peak, 1)) * top;
    const points = samples.map((sample) => `${shareOf(sample.seconds) * 100},${heightOf(sample[field])}`);
    return { field, label, peak, points: points.join(' ') };
  });
  return (
    <figure class="plot">
      <div class="plot-area">
        {starts.map((start, index) => {
          const length = (starts[index + 1]?.seconds ?? seconds) - start.seconds;
          return (
            <span key={start.act} class="plot-act" style={{ left: percent(start.seconds), width: percent(length) }}>
              {shareOf(length) >= NARROWEST_NAMED_SHARE && acts[start.act - 1].name}
            </span>
          );
        })}
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label="Crowd, health and level over the run"
        >
          <polygon class="plot-fill" points={`0,100 ${lines[0].points} 100,100`} />
          {lines.map(({ field, points }) => (
            <polyline key={field} class={`plot-${field}`} points={points} />
          ))}
        </svg>
        {timeline
          .filter(({ event }) => event === 'headliner-arrived')
          .map(({ seconds: at, act }, turn) => (
            <span key={at} class="plot-headliner" style={{ '--at': percent(at) }}>
              <Medallion icon={content.headliners.get(starOf(act, turn)).icon} />
            </span>
          ))}
      </div>
      <figcaption class="plot-key">
        <span>0:00</span>
        {lines.map(({ field, label, peak }) => (
          <span key={field}>
            <i class={`plot-${field}`} /> {label}, up to <b>{formatCount(peak)}</b>
          </span>
        ))}
        <span>{formatClock(seconds)}</span>
      </figcaption>
    </figure>
  );
}
