// Plots as plain SVG, so that a report can be one file that needs no script.
import type { JSX } from 'preact';

export interface Series {
  name: string;
  colour?: string;
  points: { x: number; y: number; low?: number; high?: number }[];
}

export interface Bar {
  name: string;
  value: number;
  label: string;
}

const COLOURS = ['#c22a35', '#1f8f94', '#c98a0a', '#6a3fb0'];
const WIDTH = 560;
const HEIGHT = 280;
const MARGIN = { left: 48, right: 12, top: 24, bottom: 36 };
const TICK_FORMAT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const BAR_HEIGHT = 22;
const BAR_NAME_WIDTH = 220;
const BAR_LABEL_WIDTH = 70;

/** From 0 to at least `most`, in about five round steps. */
function axisUpTo(most: number): number[] {
  const rough = Math.max(most, 1e-9) / 5;
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * [1, 2, 5, 10].find((factor) => factor * magnitude >= rough)!;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, i) => Number((i * step).toPrecision(6)));
}

export interface LinePlotProps {
  title: string;
  series: Series[];
  xLabel?: string;
  width?: number;
  height?: number;
}

/** With a band from each point's `low` to its `high`. */
export function LinePlot({
  title,
  series,
  xLabel = 'minutes',
  width = WIDTH,
  height = HEIGHT,
}: LinePlotProps): JSX.Element {
  const all = series.flatMap(({ points }) => points);
  const xTicks = axisUpTo(Math.max(1, ...all.map(({ x }) => x)));
  const yTicks = axisUpTo(Math.max(1, ...all.map(({ y, high = y }) => high)));
  const across = (x: number): number => MARGIN.left + (x / xTicks.at(-1)!) * (width - MARGIN.left - MARGIN.right);
  const up = (y: number): number => MARGIN.top + (1 - y / yTicks.at(-1)!) * (height - MARGIN.top - MARGIN.bottom);
  const at = (x: number, y: number): string => `${across(x).toFixed(1)},${up(y).toFixed(1)}`;
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={title} fill="currentColor">
        {yTicks.map((y) => (
          <g key={y}>
            <line x1={across(0)} x2={width - MARGIN.right} y1={up(y)} y2={up(y)} stroke="currentColor" opacity="0.15" />
            <text x={MARGIN.left - 6} y={up(y) + 4} text-anchor="end">
              {TICK_FORMAT.format(y)}
            </text>
          </g>
        ))}
        {xTicks.map((x) => (
          <text key={x} x={across(x)} y={up(0) + 16} text-anchor="middle">
            {x}
          </text>
        ))}
        <text x={width / 2} y={height - 4} text-anchor="middle">
          {xLabel}
        </text>
        {series.map(({ name, colour, points }, index) => (
          <g key={name} fill={colour ?? COLOURS[index % COLOURS.length]}>
            <polygon
              opacity="0.15"
              points={[
                ...points.map(({ x, y, high = y }) => at(x, high)),
                ...points.toReversed().map(({ x, y, low = y }) => at(x, low)),
              ].join(' ')}
            />
            <polyline
              fill="none"
              stroke={colour ?? COLOURS[index % COLOURS.length]}
              stroke-width="2"
              points={points.map(({ x, y }) => at(x, y)).join(' ')}
            />
            <text x={MARGIN.left + index * 80} y={14} font-weight="bold">
              {name}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

export function BarPlot({ title, bars, most }: { title: string; bars: Bar[]; most?: number }): JSX.Element {
  const scale = (WIDTH - BAR_NAME_WIDTH - BAR_LABEL_WIDTH) / (most ?? Math.max(...bars.map(({ value }) => value)));
  return (
    <figure>
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${Math.max(1, bars.length) * BAR_HEIGHT}`}
        role="img"
        aria-label={title}
        fill="currentColor"
      >
        {bars.map(({ name, value, label }, row) => (
          <g key={name} transform={`translate(${BAR_NAME_WIDTH} ${row * BAR_HEIGHT})`}>
            <text x={-8} y={15} text-anchor="end">
              {name}
            </text>
            <rect width={value * scale} y={3} height={BAR_HEIGHT - 6} fill={COLOURS[1]} />
            <text x={value * scale + 6} y={15}>
              {label}
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
