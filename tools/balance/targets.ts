// Balance targets for the first tier, and their checks.
import { countCommonest, listSharedKinds } from '../../src/bots/build-variety';
import type { BotName } from '../../src/bots/create-bot';
import type { MeasuredRun } from '../../src/bots/measured-run';
import type { PlayMeasures } from '../../src/bots/play-measures';
import { NEAR_BY_ACT, PLAY_TARGETS } from '../../src/bots/play-targets';
import { groupBy } from '../../src/bots/run-summaries';
import { type Estimate, estimateMedian, estimateShare } from '../../src/core/statistics';
import { FIGHT_LENGTH, isWithin, type Limits, PLAY_FIELDS, type PlayField } from './limits';
import { measureVenues } from './venues';

interface Target extends Limits {
  name: string;
  bot: BotName;
  /** Undefined when no run got far enough to tell. */
  measure: (runs: readonly MeasuredRun[]) => Estimate | undefined;
}

export interface TargetResult extends Omit<Target, 'measure'>, Estimate {
  isMet: boolean;
}

const LEVELS_AT_HEADLINERS = [
  [15, 25],
  [35, 45],
  [55, 70],
];
const CROWDS_AT_HEADLINERS = [300, 1000, 2000];
/** No Performer may have fewer enemies near than this share of an Act's target. */
const LEAST_NEAR_SHARE = 0.5;
const PERFORMER_WINS = { min: 0.25, max: 0.8 };

function medianOf(read: (run: MeasuredRun) => number | null | undefined): Target['measure'] {
  return (runs) => {
    const values = runs.flatMap((run) => read(run) ?? []);
    return values.length > 0 ? estimateMedian(values) : undefined;
  };
}

/** A run for which `test` gives undefined is left out. */
function shareOf(test: (run: MeasuredRun) => boolean | undefined): Target['measure'] {
  return (runs) => {
    const answers = runs.flatMap((run) => test(run) ?? []);
    return answers.length > 0 ? estimateShare(answers.filter(Boolean).length, answers.length) : undefined;
  };
}

/** A run that was cut short neither won nor lost. */
const winRate = shareOf(({ outcome }) => (outcome === 'running' ? undefined : outcome === 'victory'));

/** A count of all there are, so it has no interval. */
export function countMet(verdicts: readonly boolean[]): Estimate | undefined {
  const value = verdicts.filter(Boolean).length / verdicts.length;
  return verdicts.length > 0 ? { value, low: value, high: value, sampleSize: verdicts.length } : undefined;
}

/** The share of Performers whose rate of wins passes a test. */
function performersWhose(test: (wins: Estimate) => boolean): Target['measure'] {
  return (runs) =>
    countMet(
      groupBy(runs, ({ setup }) => setup.performer)
        .flatMap(([, group]) => winRate(group) ?? [])
        .map(test),
    );
}

const headlinersOfFairLength: Target['measure'] = (runs) =>
  countMet(
    groupBy(
      runs.flatMap(({ headliners }) => headliners),
      ({ id }) => id,
    )
      .map(([, meetings]) => meetings.flatMap(({ fightSeconds }) => fightSeconds ?? []))
      .map((lengths) => lengths.length > 0 && isWithin(FIGHT_LENGTH, estimateMedian(lengths).value)),
  );

const ofWins = (read: (run: MeasuredRun) => number): Target['measure'] =>
  medianOf((run) => (run.outcome === 'victory' ? read(run) : undefined));

const winsOf = (runs: readonly MeasuredRun[]): MeasuredRun[] => runs.filter(({ outcome }) => outcome === 'victory');

const sharedItemKinds: Target['measure'] = (runs) => {
  const byPerformer = groupBy(winsOf(runs), ({ setup }) => setup.performer);
  const shares = byPerformer.flatMap(([, wins]) => listSharedKinds(wins.map(({ items }) => items)));
  return shares.length > 0 ? estimateMedian(shares) : undefined;
};

/** One Performer's wins all hold their opening weapon, so it takes the wins of several to tell. */
const commonestWeapon: Target['measure'] = (runs) => {
  const wins = winsOf(runs);
  if (new Set(wins.map(({ setup }) => setup.performer)).size < 2) return undefined;
  return estimateShare(countCommonest(wins.map(({ weapons }) => weapons)), wins.length);
};

function laterLevelGapSeconds({ levelUps }: MeasuredRun): number | undefined {
  const gaps = levelUps.flatMap(({ seconds, act }, i) => (act > 1 && i > 0 ? seconds - levelUps[i - 1].seconds : []));
  return gaps.length > 0 ? estimateMedian(gaps).value : undefined;
}

/** A run that was cut short before the Headliner might have gone either way. */
const earlyDeathRate = shareOf(({ outcome, headliners }) =>
  headliners.length === 0 && outcome === 'running' ? undefined : headliners.length === 0,
);

/** Every seat of a troupe counts as a run. */
function medianOfPlay(read: (play: PlayMeasures) => number | null | undefined): Target['measure'] {
  const measure = medianOf(({ play }) => read(play));
  return (runs) => measure(runs.flatMap((run) => run.seats?.map(({ play }) => ({ ...run, play })) ?? run));
}

export const nearInAct = (act: number): Target['measure'] => medianOfPlay((play) => play.nearByAct[act]);

function ofLowestPerformer(measure: Target['measure']): Target['measure'] {
  return (runs) =>
    groupBy(runs, ({ setup }) => setup.performer)
      .flatMap(([, group]) => measure(group) ?? [])
      .toSorted((a, b) => a.value - b.value)
      .at(0);
}

/** It is named after its field of the `play` block. */
function playTarget(field: PlayField): Target {
  return { name: `play.${field}`, bot: 'expert', ...PLAY_TARGETS[field], measure: medianOfPlay((play) => play[field]) };
}

const TARGETS_OF_PLAY: readonly Target[] = [
  ...NEAR_BY_ACT.flatMap((min, act): Target[] => {
    const overall: Target = {
      name: `play.nearByAct, Act ${act + 1}`,
      bot: 'expert',
      unit: 'number',
      min,
      measure: nearInAct(act),
    };
    const name = `${overall.name}, lowest Performer`;
    return [overall, { ...overall, name, min: min * LEAST_NEAR_SHARE, measure: ofLowestPerformer(overall.measure) }];
  }),
  ...PLAY_FIELDS.map(playTarget),
  {
    name: 'Venues that meet every play target',
    bot: 'expert',
    unit: 'share',
    min: 1,
    measure: (runs) => countMet(measureVenues(runs).map(({ figures }) => figures.every(({ isMet }) => isMet))),
  },
];

const TARGETS: readonly Target[] = [
  { name: 'Death', bot: 'idle', unit: 'clock', min: 20, max: 180, measure: medianOf(({ seconds }) => seconds) },
  { name: 'Dead before the first Headliner', bot: 'circler', unit: 'share', min: 0.8, measure: earlyDeathRate },
  { name: 'Death', bot: 'novice', unit: 'clock', min: 300, max: 1080, measure: medianOf(({ seconds }) => seconds) },
  { name: 'Wins', bot: 'novice', unit: 'share', max: 0.15, measure: winRate },
  { name: 'Wins', bot: 'expert', unit: 'share', min: 0.35, max: 0.75, measure: winRate },
  {
    name: 'Performers with a win',
    bot: 'expert',
    unit: 'share',
    min: 1,
    measure: performersWhose(({ value }) => value > 0),
  },
  {
    name: 'Performers who win 25% to 80%',
    bot: 'expert',
    unit: 'share',
    min: 1,
    measure: performersWhose(({ value }) => isWithin(PERFORMER_WINS, value)),
  },
  {
    name: 'Performers whose interval reaches 25% to 80%',
    bot: 'expert',
    unit: 'share',
    min: 1,
    measure: performersWhose(({ low, high }) => low <= PERFORMER_WINS.max && high >= PERFORMER_WINS.min),
  },
  {
    name: 'Kinds of item that two wins by one Performer share',
    bot: 'expert',
    unit: 'share',
    max: 0.4,
    measure: sharedItemKinds,
  },
  { name: 'Wins that hold the commonest weapon', bot: 'expert', unit: 'share', max: 0.5, measure: commonestWeapon },
  {
    name: 'First level',
    bot: 'expert',
    unit: 'seconds',
    max: 20,
    measure: medianOf(({ levelUps }) => levelUps.at(0)?.seconds),
  },
  ...LEVELS_AT_HEADLINERS.map(([min, max], act): Target => ({
    name: `Level at Headliner ${act + 1}`,
    bot: 'expert',
    unit: 'number',
    min,
    max,
    measure: medianOf(({ headliners }) => headliners.at(act)?.level),
  })),
  {
    name: 'Between levels after the first Act',
    bot: 'expert',
    unit: 'seconds',
    min: 20,
    max: 45,
    measure: medianOf(laterLevelGapSeconds),
  },
  {
    name: 'Offers without a card, in a won run',
    bot: 'expert',
    unit: 'number',
    max: 0,
    measure: ofWins(({ emptyOffers }) => emptyOffers),
  },
  ...CROWDS_AT_HEADLINERS.map((crowd, act): Target => ({
    name: `Enemies at Headliner ${act + 1}`,
    bot: 'expert',
    unit: 'number',
    min: crowd,
    measure: medianOf(({ headliners }) => headliners.at(act)?.enemies),
  })),
  {
    name: 'Most enemies, in a won run',
    bot: 'expert',
    unit: 'number',
    min: 2500,
    measure: ofWins(({ peakEnemies }) => peakEnemies),
  },
  {
    name: 'Kills a second, late in the Finale',
    bot: 'expert',
    unit: 'number',
    min: 30,
    measure: medianOf(({ late }) => late?.killsPerSecond),
  },
  {
    name: 'Hits for each kill, late in the Finale',
    bot: 'expert',
    unit: 'number',
    max: 3,
    measure: medianOf(({ late }) => late?.hitsPerKill),
  },
  ...CROWDS_AT_HEADLINERS.map((_, act): Target => ({
    name: `Fight with Headliner ${act + 1}`,
    bot: 'expert',
    ...FIGHT_LENGTH,
    measure: medianOf(({ headliners }) => headliners.at(act)?.fightSeconds),
  })),
  {
    name: 'Headliners whose fight lasts 30 s to 90 s',
    bot: 'expert',
    unit: 'share',
    min: 1,
    measure: headlinersOfFairLength,
  },
  ...TARGETS_OF_PLAY,
];

/** A build has bloomed when it has a Showstopper, and about two thirds of the levels and items of a full show's. */
const SHORT_SHOW_TARGETS: readonly Target[] = [
  { name: 'Wins', bot: 'expert', unit: 'share', min: 0.35, max: 0.75, measure: winRate },
  {
    name: 'Length of a won run',
    bot: 'expert',
    unit: 'clock',
    min: 540,
    max: 690,
    measure: ofWins(({ seconds }) => seconds),
  },
  { name: 'Level, in a won run', bot: 'expert', unit: 'number', min: 38, measure: ofWins(({ level }) => level) },
  {
    name: 'Showstoppers, in a won run',
    bot: 'expert',
    unit: 'number',
    min: 1,
    measure: ofWins(({ showstoppers }) => showstoppers.length),
  },
  { name: 'Items, in a won run', bot: 'expert', unit: 'number', min: 20, measure: ofWins(({ items }) => items.length) },
];

export function checkTargets(runs: readonly MeasuredRun[]): TargetResult[] {
  const isShort = runs.some(({ setup }) => setup.mode === 'short');
  return (isShort ? SHORT_SHOW_TARGETS : TARGETS).flatMap(({ measure, ...target }) => {
    const played = runs.filter(({ bot }) => bot === target.bot);
    const estimate = played.length > 0 ? measure(played) : undefined;
    if (!estimate) return [];
    return { ...target, ...estimate, isMet: isWithin(target, estimate.value) };
  });
}
