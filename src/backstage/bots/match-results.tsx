import type { VNode } from 'preact';
import type { MeasuredRun } from '../../bots/measured-run';
import { countOf } from '../../text/format';
import { Icon } from '../../ui/pieces/icon';
import { overTime, survival } from '../../ui/plots/run-series';
import { Comparison } from '../config/comparison';
import type { Curves } from '../config/curves';
import { Link } from '../shell/link';
import type { MatchState } from './bot-match';
import { type FigureRow, listOutcomeRows, listOwnThingRows, listPlayRows } from './match-figures';

const SIDES = ['Shipped', 'Yours'] as const;

function curvesOf(runs: readonly MeasuredRun[]): Curves {
  return {
    Level: overTime(runs, 'level')[0].points,
    'Enemies alive': overTime(runs, 'enemies')[0].points,
    Health: overTime(runs, 'health')[0].points,
    'Runs not lost, %': survival(runs)[0].points,
  };
}

function FigureTable({ title, rows }: { title: string; rows: readonly FigureRow[] }): VNode {
  const hasAims = rows.some(({ aim }) => aim);
  return (
    <table class="bs-table" aria-label={title}>
      <thead>
        <tr>
          {[title, ...SIDES, ...(hasAims ? ['Aim'] : [])].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, before, after, aim }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{before}</td>
            <td class={before === after ? undefined : 'bs-differs'}>{after}</td>
            {hasAims && <td class="bs-faint">{aim}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MatchResults({ pairs, played }: Required<Pick<MatchState, 'pairs' | 'played'>>): VNode {
  const [before, after] = [pairs.map((pair) => pair.before), pairs.map((pair) => pair.after)];
  const own = listOwnThingRows(played.before, played.after, after);
  return (
    <div class="bs-match-results">
      <div class="bs-stack">
        {own.length > 0 && (
          <ul class="bs-own-things" aria-label="Your own things">
            {own.map(({ path, name, icon, account }) => (
              <li key={path} class={`bs-note ${account ? '' : 'bs-warning'}`}>
                <Icon name={icon} /> <b>{name}.</b>{' '}
                {account ?? (
                  <>
                    It played no part in these runs. Play for longer, or see{' '}
                    <Link to={{ backstage: 'workbench', file: path, view: 'show' }}>where it appears</Link>.
                  </>
                )}
              </li>
            ))}
          </ul>
        )}
        <FigureTable title={`How ${countOf(pairs.length, 'run')} went`} rows={listOutcomeRows(before, after)} />
        <FigureTable title="How it played" rows={listPlayRows(before, after)} />
        <small>
          These are medians. The aims are those of the shipped game, for the expert’s whole runs on the first tier. Near
          is within 12 u.
        </small>
      </div>
      <div class="bs-stack">
        <Comparison before={curvesOf(before)} after={curvesOf(after)} names={SIDES} />
        <small>
          Lines are medians, and bands hold the middle half. Any edit sends a run down another path, so trust a small
          difference only over many runs.
        </small>
      </div>
    </div>
  );
}
