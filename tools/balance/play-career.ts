// A bot's career: one run after another, by the game's own rules for what is open, earned and bought.
import { type BotName, createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { challengesInBillingOrder, performersInBillingOrder, wagonsByPrice } from '../../src/content/billing';
import type { Content } from '../../src/content/catalog';
import { countOpenTiers, listLocked, UNLOCKABLE_KINDS, type UnlockableKind } from '../../src/content/unlocks';
import { ticksOf } from '../../src/core/time';
import { buyWagon, careerTerms, changesRuns, earnedIn, ownsWagon } from '../../src/save/career/caravan';
import { hasMetChallenge } from '../../src/save/career/challenges';
import { creditDiscoveries, creditFinishedRun, describeEntry, measureCredit } from '../../src/save/career/credit';
import { type Career, createProgress, type Progress } from '../../src/save/career/progress';
import { createPapers } from '../../src/save/run/run-record';
import { startRun } from '../../src/sim/headless';
import { challengeSetup } from '../../src/sim/run-terms';
import { isOver, type RunMode, type RunSetup } from '../../src/sim/state/run';

/** As often as the game checks feats. */
const FEAT_CHECK_TICKS = ticksOf(1);
const CHALLENGE_EVERY_RUNS = 4;

export interface CareerPlan {
  bot: BotName;
  prefix: string;
  mode: RunMode;
  lastTick: number;
}

export interface CareerStep {
  guineas: number;
  /** By the run, and by what was bought after it. */
  opened: string[];
  /** How many things it would have opened as somebody's first run. */
  openedAsFirst: number;
  hasWholeCaravan: boolean;
}

/** `steps` are in the order played, and so the reverse of `progress.history`. */
export interface BotCareer {
  progress: Progress;
  steps: CareerStep[];
}

/** As `kind/id`. A wagon counts only if it does something besides unlocking. */
export function listEverythingLocked(content: Content, career: Career): string[] {
  const wagons = content.wagons.list.filter(
    (wagon) => !ownsWagon(career, wagon.id) && (changesRuns(wagon) || wagon.shelfSpace > 0),
  );
  return [
    ...UNLOCKABLE_KINDS.flatMap((kind) => listLocked(content, kind, earnedIn(career)).map((id) => `${kind}/${id}`)),
    ...wagons.map(({ id }) => `wagons/${id}`),
  ];
}

/**
 * The least played Performer, a tier higher after a win and a tier lower after a loss. Every fourth run is the least
 * tried of the challenges that are open and not met.
 */
export function chooseNextRun(content: Content, progress: Progress, { prefix, mode }: CareerPlan): RunSetup {
  const { history } = progress;
  const earned = earnedIn(progress);
  const leastPlayed = (
    kind: UnlockableKind,
    things: readonly { id: string }[],
    term: 'performer' | 'challenge',
  ): string | undefined => {
    const locked = listLocked(content, kind, earned);
    const plays = (id: string): number => history.filter(({ setup }) => setup[term] === id).length;
    const open = things.map(({ id }) => id).filter((id) => !locked.includes(id));
    return open.sort((a, b) => plays(a) - plays(b)).at(0);
  };
  const number = history.length + 1;
  const own = {
    seed: `${prefix}-career-${number}`,
    performer: leastPlayed('performers', performersInBillingOrder(content), 'performer')!,
  };
  const unmet = challengesInBillingOrder(content).filter(({ id }) => !hasMetChallenge(progress, id));
  const challenge = number % CHALLENGE_EVERY_RUNS === 0 && leastPlayed('challenges', unmet, 'challenge');
  if (challenge) return { ...challengeSetup(content, challenge, own), isInvulnerable: false };
  const last = history.find(({ setup }) => !setup.challenge);
  const wanted = last ? last.setup.tier + (last.outcome === 'victory' ? 1 : -1) : 1;
  const tier = Math.max(1, Math.min(wanted, countOpenTiers(content, earned)));
  return { ...own, tier, mode, ...careerTerms(content, progress), isInvulnerable: false };
}

/** The cheapest first, for as long as the Guineas last. */
function shop(content: Content, progress: Progress): Progress {
  return {
    ...progress,
    ...wagonsByPrice(content).reduce<Career>((career, wagon) => buyWagon(career, wagon, 0), progress),
  };
}

export function playNextRun(content: Content, { progress, steps }: BotCareer, plan: CareerPlan): BotCareer {
  const setup = chooseNextRun(content, progress, plan);
  const world = startRun(content, setup);
  const bots = [createBot(plan.bot, setup.seed)];
  const papers = createPapers();
  const starts = [progress, createProgress()];
  let careers = starts;
  while (!isOver(world) && world.state.tick < plan.lastTick) {
    playUntil(world, bots, world.state.tick + FEAT_CHECK_TICKS);
    const soFar = measureCredit(world, papers, 0);
    careers = careers.map((career) => ({ ...career, ...creditDiscoveries(content, career, soFar) }));
  }
  const credit = measureCredit(world, papers, 0);
  const entry = describeEntry(world, papers, plan.bot, 0);
  const ends = careers.map((career) => shop(content, creditFinishedRun(content, career, credit, entry)));
  const [opened, openedAsFirst] = ends.map((end, index) => {
    const stillLocked = listEverythingLocked(content, end);
    return listEverythingLocked(content, starts[index]).filter((key) => !stillLocked.includes(key));
  });
  const step = {
    guineas: credit.counts.guineas ?? 0,
    opened,
    openedAsFirst: openedAsFirst.length,
    hasWholeCaravan: content.wagons.list.every(({ id }) => ownsWagon(ends[0], id)),
  };
  return { progress: ends[0], steps: [...steps, step] };
}
