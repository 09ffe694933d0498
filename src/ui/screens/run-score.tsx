import type { VNode } from 'preact';
import './run-score.css';
import type { Trick } from '../../content/schemas/config/tricks';
import { BOX_OFFICE_RECORDS } from '../../save/career/house-records';
import { useCareer } from '../career/use-save';
import { useServices, useUi } from '../context';
import { formatCount, formatScore } from '../format';
import { Icon } from '../pieces/icon';
import type { RunReport } from '../screen-data';

/** The run's Box Office, beside the best of its mode. */
export function Takings({ report }: { report: RunReport }): VNode {
  const record = BOX_OFFICE_RECORDS[report.mode ?? 'show'];
  const isBest = useUi((state) => state.runResults?.recordsBroken.includes(record) === true);
  const { records } = useCareer();
  const best = report.challenge === undefined ? records[record]?.boxOffice : undefined;
  return (
    <p class={`takings ${isBest ? 'takings-best' : ''}`}>
      <span>Box Office</span> <b>{formatScore(report.boxOffice)}</b>{' '}
      <small>{isBest ? 'Your best yet!' : best !== undefined && `Best: ${formatScore(best)}`}</small>
    </p>
  );
}

/** Only the tricks that were done. */
export function TrickCounts({ tricks: tally }: Pick<RunReport, 'tricks'>): VNode | null {
  const { tricks } = useServices().content.config.tricks;
  const counts: [trick: Trick, count: number, label: string][] = [
    ['surf', tally.surfs, `Surfs (best ${tally.longestSurfSeconds.toFixed(1)} s)`],
    ['avalanche', tally.avalanches, 'Avalanches'],
    ['trapeze', tally.trapezeSwings, 'Swings'],
    ['bounce', tally.headBounces, 'Bounces'],
    ['close-call', tally.closeCalls, 'Close calls'],
  ];
  const done = counts.filter(([, count]) => count > 0);
  if (done.length === 0) return null;
  return (
    <ul class="trick-counts" aria-label="Tricks">
      {done.map(([trick, count, label]) => (
        <li key={trick}>
          <Icon name={tricks[trick].icon} /> {label} <b>{formatCount(count)}</b>
        </li>
      ))}
    </ul>
  );
}
