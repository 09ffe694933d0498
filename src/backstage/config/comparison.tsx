import type { VNode } from 'preact';
import { isSameValue } from '../../content/json-values';
import { LinePlot, type Series } from '../../ui/plots/plots';
import type { Curves } from './curves';

const PLOT = { width: 290, height: 165 };

/** One plot for each curve. Where nothing has changed, there is one line. */
export function Comparison({
  before,
  after,
  xLabel,
}: {
  before: Curves | undefined;
  after: Curves;
  xLabel?: string;
}): VNode {
  return (
    <div class="bs-plots">
      {Object.entries(after).map(([title, points]) => {
        const old = before?.[title];
        const series: Series[] =
          !old || isSameValue(old, points)
            ? [{ name: '', colour: 'var(--gold)', points }]
            : [
                { name: 'Before', colour: 'var(--gold)', points: old },
                { name: 'After', colour: 'var(--bs-edited)', points },
              ];
        return <LinePlot key={title} title={title} series={series} xLabel={xLabel} {...PLOT} />;
      })}
    </div>
  );
}
