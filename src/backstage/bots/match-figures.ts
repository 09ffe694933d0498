// Bot runs as rows of a table, in an author's words.
import type { MeasuredRun } from '../../bots/measured-run';
import { NEAR_BY_ACT, PLAY_TARGETS, type PlayTarget } from '../../bots/play-targets';
import { countWins } from '../../bots/run-summaries';
import type { Content } from '../../content/catalog';
import { BESTIARY_KINDS } from '../../content/kinds';
import { pathOf } from '../../content/paths';
import { estimateMedian, mean } from '../../core/statistics';
import { countOf } from '../../text/format';
import { formatActNumber, formatClock, formatCount } from '../../ui/format';
import { listOwn } from './match-plan';

type Runs = readonly MeasuredRun[];

export interface FigureRow {
  label: string;
  before: string;
  after: string;
  /** What the shipped game is tuned to. */
  aim?: string;
}

const NOT_MEASURED = '–';

const PLAY_LABELS: Record<keyof typeof PLAY_TARGETS, string> = {
  nearFirstMinute: 'Enemies near, in the first minute',
  crowdDamageShare: 'Harm that the plain crowd does',
  worstBlowShare: 'Health lost to the worst blow',
  towerShare: 'Time beside a tower of bodies',
  ridesPerMinute: 'Surfs, bounces and swings a minute',
  pausesPerMinute: 'Stops for a choice, a minute',
  weaponDamageShare: 'Damage that weapons deal',
  topItemDamageShare: 'Damage that the best item deals',
  ticketsUnspentShare: 'Tickets left unspent at a win',
};

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const formatShare = (share: number): string => `${Math.round(share * 100)}%`;

function formatIn(unit: PlayTarget['unit'], value: number): string {
  if (unit === 'share') return formatShare(value);
  return value < 10 ? String(Number(value.toFixed(1))) : formatCount(value);
}

function describeAim({ unit, min, max }: PlayTarget): string {
  const [least, most] = [min, max].map((value) => (value === undefined ? undefined : formatIn(unit, value)));
  return least && most ? `${least} to ${most}` : least ? `${least} or more` : `up to ${most}`;
}

/** A run that gives no value, having ended too soon, is left out. */
function medianOf(runs: Runs, read: (run: MeasuredRun) => number | null | undefined): number | undefined {
  const values = runs.flatMap((run) => read(run) ?? []);
  return values.length > 0 ? estimateMedian(values).value : undefined;
}

export function listOutcomeRows(before: Runs, after: Runs): FigureRow[] {
  const countOutcome = (runs: Runs, wanted: MeasuredRun['outcome']): string =>
    String(runs.filter(({ outcome }) => outcome === wanted).length);
  const readers: Record<string, (runs: Runs) => string> = {
    Won: (runs) => String(countWins(runs)),
    Lost: (runs) => countOutcome(runs, 'defeat'),
    'Still playing when time ran out': (runs) => countOutcome(runs, 'running'),
    'Mean time': (runs) => formatClock(mean(runs.map(({ seconds }) => seconds))),
    'Mean level': (runs) => mean(runs.map(({ level }) => level)).toFixed(1),
    'Mean kills': (runs) => formatCount(mean(runs.map(({ kills }) => kills))),
    'Mean Box Office': (runs) => formatCount(mean(runs.map(({ boxOffice }) => boxOffice))),
    'Mean damage taken': (runs) => formatCount(mean(runs.map((run) => sum(Object.values(run.damageTakenFrom))))),
  };
  return Object.entries(readers).map(([label, read]) => ({ label, before: read(before), after: read(after) }));
}

/** The `play` block of `npm run sim`, as medians. A measure that no run reached has no row. */
export function listPlayRows(before: Runs, after: Runs): FigureRow[] {
  const rowOf = (label: string, read: (run: MeasuredRun) => number | null | undefined, aim?: PlayTarget): FigureRow => {
    const format = (runs: Runs): string => {
      const value = medianOf(runs, read);
      return value === undefined ? NOT_MEASURED : formatIn(aim?.unit ?? 'number', value);
    };
    return { label, before: format(before), after: format(after), aim: aim && describeAim(aim) };
  };
  const [first, ...others] = (Object.keys(PLAY_TARGETS) as (keyof typeof PLAY_TARGETS)[]).map((key) =>
    rowOf(PLAY_LABELS[key], ({ play }) => play[key], PLAY_TARGETS[key]),
  );
  const actCount = Math.max(...[...before, ...after].map(({ play }) => play.nearByAct.length));
  const byAct = Array.from({ length: actCount }, (_, act) => {
    const min = NEAR_BY_ACT.at(act);
    const label = `Enemies near, in ${formatActNumber(act)}`;
    return rowOf(label, ({ play }) => play.nearByAct.at(act), min === undefined ? undefined : { unit: 'number', min });
  });
  return [first, ...byAct, ...others].filter((row) => row.before !== NOT_MEASURED || row.after !== NOT_MEASURED);
}

export interface OwnThingRow {
  path: string;
  name: string;
  icon: string;
  /** Undefined if no run met it. */
  account: string | undefined;
}

/** What became of each weapon, Talent, item and enemy that the shipped game does not have. */
export function listOwnThingRows(before: Content, after: Content, runs: Runs): OwnThingRow[] {
  const totalOf = (table: 'damageByWeapon' | 'damageTakenFrom' | 'killsOf', id?: string): number =>
    sum(runs.flatMap((run) => Object.entries(run[table]).map(([key, value]) => ((id ?? key) === key ? value : 0))));
  const shareOf = (table: 'damageByWeapon' | 'damageTakenFrom', id: string): string =>
    formatShare(totalOf(table, id) / (totalOf(table) || 1));
  const held = (['weapons', 'talents', 'items'] as const).flatMap((kind) =>
    listOwn<{ id: string; name: string; icon: string }>(before[kind], after[kind].list).map(({ id, name, icon }) => {
      const count = runs.filter((run) => run[kind].includes(id)).length;
      const damage = kind === 'weapons' ? `, and dealt ${shareOf('damageByWeapon', id)} of all damage` : '';
      return {
        path: pathOf(kind, id),
        name,
        icon,
        account: count > 0 ? `Held in ${count} of ${countOf(runs.length, 'run')}${damage}.` : undefined,
      };
    }),
  );
  const fought = BESTIARY_KINDS.flatMap((kind) =>
    listOwn<{ id: string; name: string; icon: string }>(before[kind], after[kind].list).map(({ id, name, icon }) => {
      const isMet = totalOf('killsOf', id) + totalOf('damageTakenFrom', id) > 0;
      const account = `${formatCount(totalOf('killsOf', id))} beaten. It did ${shareOf('damageTakenFrom', id)} of all harm to the bot.`;
      return { path: pathOf(kind, id), name, icon, account: isMet ? account : undefined };
    }),
  );
  return [...held, ...fought];
}
