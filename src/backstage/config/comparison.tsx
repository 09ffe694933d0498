import type { VNode } from 'preact';
import { isSameValue } from '../../content/json-values';
import { LinePlot, type Series } from '../../ui/plots/plots';
import './comparison.css';
import type { Curves } from './curves';

const PLOT = { width: 290, height: 165 };

/** One plot for each curve. Where nothing has changed, there is one line. */
export function Comparison({
  before,
  after,
  xLabel,
  names = ['Before', 'After'],
}: {
  before: Curves | undefined;
  after: Curves;
  xLabel?: string;
  names?: readonly [before: string, after: string];
}): VNode {
  return (
    <div class="bs-plots">
      {Object.entries(after).map(([title, points]) => {
        const old = before?.[title];
        const series: Series[] =
          !old || isSameValue(old, points)
            ? [{ name: '', colour: 'var(--gold)', points }]
            : [
                { name: names[0], colour: 'var(--gold)', points: old },
                { name: names[1], colour: 'var(--bs-edited)', points },
              ];
        return <LinePlot key={title} title={title} series={series} xLabel={xLabel} {...PLOT} />;
      })}
    </div>
  );
}
