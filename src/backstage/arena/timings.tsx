import type { VNode } from 'preact';
import type { StageTiming } from '../../ui/store';
import type { PreviewGame } from '../preview/preview-game';
import { usePolling } from '../widgets/hooks';
import type { Sandbox } from './sandbox';

function Bars({ timings, decimals }: { timings: readonly StageTiming[]; decimals: number }): VNode {
  const longest = Math.max(1e-6, ...timings.map(({ milliseconds }) => milliseconds));
  return (
    <ul>
      {timings.map(({ name, milliseconds }) => (
        <li key={name} style={{ '--share': milliseconds / longest }}>
          <span>{name}</span> <span>{milliseconds.toFixed(decimals)} ms</span>
        </li>
      ))}
    </ul>
  );
}

export function Timings({ preview, sandbox }: { preview: PreviewGame; sandbox: Sandbox }): VNode {
  usePolling();
  const systems = sandbox.stopwatch.reading.toSorted((a, b) => b.milliseconds - a.milliseconds);
  const tickMilliseconds = systems.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  return (
    <div class="bs-timings">
      <details>
        <summary>Time per loading stage</summary>
        <Bars timings={preview.game.loadingTimings()} decimals={0} />
      </details>
      <details open>
        <summary>
          Time per system <small>{tickMilliseconds.toFixed(2)} ms a tick</small>
        </summary>
        <Bars timings={systems} decimals={3} />
      </details>
    </div>
  );
}
