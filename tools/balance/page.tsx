import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { MeasuredRun } from '../../src/bots/measured-run';
import { groupBy } from '../../src/bots/run-summaries';
import { BarPlot, LinePlot } from '../../src/ui/plots/plots';
import { causesOfDeath, meanShares, overTime, survival, winsByPerformer } from '../../src/ui/plots/run-series';
import { type Table, tabulateRuns } from './tables';

const STYLE = `
body { font: 15px/1.4 system-ui, sans-serif; color: #1c0f26; background: #fdf8ee; max-width: 1200px; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse } th, td { text-align: left; padding: 2px 16px 2px 0; border-bottom: 1px solid #0002 }
section { display: grid; grid-template-columns: repeat(auto-fill, minmax(460px, 1fr)); gap: 2em }
figure { margin: 0 } figcaption { font-weight: bold; margin-bottom: 6px } svg { font-size: 12px }`;

function TableView({ table: { title, head, rows } }: { table: Table }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <table>
        {[head, ...rows].map((cells, row) => (
          <tr key={row}>
            {cells.map((cell) => (row === 0 ? <th key={cell}>{cell}</th> : <td key={cell}>{cell}</td>))}
          </tr>
        ))}
      </table>
    </>
  );
}

function BotPlots({ bot, runs }: { bot: string; runs: MeasuredRun[] }): JSX.Element {
  return (
    <>
      <h2>The {bot} bot</h2>
      <section>
        <BarPlot title="Wins" bars={winsByPerformer(runs)} most={1} />
        <BarPlot title="Causes of death" bars={causesOfDeath(runs)} />
        <BarPlot title="Share of the damage dealt (runs that had it)" bars={meanShares(runs, 'damageByWeapon')} />
        <BarPlot title="Share of the damage taken (runs hurt by it)" bars={meanShares(runs, 'damageTakenFrom')} />
      </section>
    </>
  );
}

export function renderReport(method: string, tables: readonly Table[], runs: readonly MeasuredRun[]): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>Circussy One: balance</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <h1>Balance</h1>
        <p>{method}</p>
        {tables.map((table) => (
          <TableView key={table.title} table={table} />
        ))}
        <h2>Over time</h2>
        <section>
          <LinePlot title="Runs not yet lost (%)" series={survival(runs)} />
          <LinePlot title="Level: median and quartiles" series={overTime(runs, 'level')} />
          <LinePlot title="Enemies alive: median and quartiles" series={overTime(runs, 'enemies')} />
          <LinePlot title="Health: median and quartiles" series={overTime(runs, 'health')} />
        </section>
        {groupBy(runs, ({ bot }) => bot).map(
          ([bot, group]) => bot !== 'idle' && <BotPlots key={bot} bot={bot} runs={group} />,
        )}
        <TableView table={tabulateRuns(runs)} />
      </body>
    </html>
  );
  return `<!doctype html>${renderToString(page)}`;
}
