import type { VNode } from 'preact';
import type { StageTiming } from '../../ui/store';

export interface TimingsProps {
  title: string;
  summary?: string;
  timings: readonly StageTiming[];
  decimals: number;
}

export function Timings({ title, summary, timings, decimals }: TimingsProps): VNode {
  const longest = Math.max(1e-6, ...timings.map(({ milliseconds }) => milliseconds));
  return (
    <details class="bs-timings" aria-label={title}>
      <summary>
        {title} <small>{summary}</small>
      </summary>
      <ul>
        {timings.map(({ name, milliseconds }) => (
          <li key={name} style={{ '--share': milliseconds / longest }}>
            <span>{name}</span> <span>{milliseconds.toFixed(decimals)} ms</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
