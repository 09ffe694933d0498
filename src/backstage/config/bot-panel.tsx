import type { VNode } from 'preact';
import { BOT_NAMES } from '../../bots/create-bot';
import type { MeasuredRun } from '../../bots/measured-run';
import { countWins } from '../../bots/run-summaries';
import type { Content } from '../../content/catalog';
import { mean } from '../../core/statistics';
import { formatClock, formatCount } from '../../ui/format';
import { overTime, survival } from '../../ui/plots/run-series';
import { useStore } from '../../ui/use-store';
import { countOf, toLabel } from '../text';
import { Button } from '../widgets/button';
import { Dropdown } from '../widgets/dropdown';
import { type BotMatch, listPerformers, type MatchOptions, type MatchState } from './bot-match';
import { Comparison } from './comparison';
import type { Curves } from './curves';

type Runs = readonly MeasuredRun[];

const SEED_COUNTS = [1, 4, 8, 16, 32];
const MINUTES = [1, 3, 8, 16, 40];

const meanOf = (runs: Runs, read: (run: MeasuredRun) => number): number => mean(runs.map(read));

const STATISTICS: Record<string, (runs: Runs) => string> = {
  'Won, lost': (runs) => `${countWins(runs)}, ${runs.filter(({ outcome }) => outcome === 'defeat').length}`,
  'Mean time': (runs) => formatClock(meanOf(runs, ({ seconds }) => seconds)),
  'Mean level': (runs) => meanOf(runs, ({ level }) => level).toFixed(1),
  'Mean kills': (runs) => formatCount(meanOf(runs, ({ kills }) => kills)),
  'Mean Box Office': (runs) => formatCount(meanOf(runs, ({ boxOffice }) => boxOffice)),
  'Enemies near, by Act': (runs) =>
    runs[0].play.nearByAct
      .map((_, act) => runs.flatMap(({ play }) => play.nearByAct[act] ?? []))
      .flatMap((counts) => (counts.length > 0 ? formatCount(mean(counts)) : []))
      .join(' · '),
  'Rides a minute': (runs) => meanOf(runs, ({ play }) => play.ridesPerMinute ?? 0).toFixed(1),
  'Mean damage taken': (runs) =>
    formatCount(meanOf(runs, ({ damageTakenFrom }) => Object.values(damageTakenFrom).reduce((a, b) => a + b, 0))),
};

function curvesOf(runs: Runs): Curves {
  return {
    Level: overTime(runs, 'level')[0].points,
    'Enemies alive': overTime(runs, 'enemies')[0].points,
    Health: overTime(runs, 'health')[0].points,
    'Runs not lost, %': survival(runs)[0].points,
  };
}

function Results({ pairs }: Pick<MatchState, 'pairs'>): VNode {
  const [before, after] = [pairs.map((pair) => pair.before), pairs.map((pair) => pair.after)];
  return (
    <>
      <table class="bs-table" aria-label="Results">
        <thead>
          <tr>
            <th>{countOf(pairs.length, 'seed')}</th>
            <th>Before</th>
            <th>After</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(STATISTICS).map(([name, read]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{read(before)}</td>
              <td class={read(before) === read(after) ? undefined : 'bs-differs'}>{read(after)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Comparison before={curvesOf(before)} after={curvesOf(after)} />
      <small>
        Lines are medians, and bands hold the middle half. Any edit sends a run down another path, so trust a small
        difference only over many seeds.
      </small>
    </>
  );
}

function statusOf({ played, pairs, isPlaying, error }: MatchState, after: Content | undefined): string {
  if (error) return `The runs stopped: ${error}`;
  if (isPlaying) return `Playing: ${pairs.length} of ${played!.options.seeds} done.`;
  if (!after) return 'Mend the errors first.';
  if (!played || pairs.length === 0) return 'The same seeds, without your edits and with them.';
  if (played.after !== after) return 'These runs are from before your latest edit.';
  return played.before === after ? 'Nothing is edited, so both sides are alike.' : 'Done.';
}

/** `after` is undefined while the edits have errors. */
export function BotPanel({
  match,
  before,
  after,
}: {
  match: BotMatch;
  before: Content | undefined;
  after: Content | undefined;
}): VNode | null {
  const state = useStore(match.store, (whole) => whole);
  const { options, pairs, isPlaying } = state;
  if (!before) return null;
  const set = (changed: Partial<MatchOptions>): void => match.store.setState({ options: { ...options, ...changed } });
  const performers = listPerformers(before, after ?? before).map(({ id, name }) => [id, name] as const);
  const tiers = before.config.run.tiers
    .slice(0, after?.config.run.tiers.length)
    .map((id, index) => [index + 1, before.tiers.get(id).name] as const);
  return (
    <section class="bs-stack" aria-label="Bot runs">
      <h3>Bot runs</h3>
      <div class="bs-match-options">
        <Dropdown
          label="Bot"
          value={options.bot}
          options={BOT_NAMES.map((name) => [name, toLabel(name)])}
          choose={(bot) => set({ bot })}
        />
        <Dropdown<MatchOptions['performer']>
          label="Performer"
          value={options.performer}
          options={[[undefined, 'Each in turn'], ...performers]}
          choose={(performer) => set({ performer })}
        />
        <Dropdown<MatchOptions['show']>
          label="Show"
          value={options.show}
          options={[...tiers, ['sold-out', before.config['sold-out'].name]]}
          choose={(show) => set({ show })}
        />
        <Dropdown
          label="Seeds"
          value={options.seeds}
          options={SEED_COUNTS.map((count) => [count, String(count)])}
          choose={(seeds) => set({ seeds })}
        />
        <Dropdown
          label="For up to"
          value={options.minutes}
          options={MINUTES.map((count) => [count, countOf(count, 'minute')])}
          choose={(minutes) => set({ minutes })}
        />
        <Button
          look={isPlaying ? 'plain' : 'primary'}
          label={isPlaying ? 'Stop' : 'Play bot runs'}
          isDisabled={!isPlaying && !after}
          onPress={() => (isPlaying ? match.stop() : void match.play(before, after!))}
        />
      </div>
      <p class="bs-faint" role="status">
        {statusOf(state, after)}
      </p>
      {isPlaying && (
        <progress aria-label="Seeds played" max={state.played!.options.seeds} value={pairs.length || undefined} />
      )}
      {pairs.length > 0 && <Results pairs={pairs} />}
    </section>
  );
}
