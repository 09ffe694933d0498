// How near a run or a career is to each feat.
import { featsInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import type { Feat, Goal } from '../../content/schemas/feat';
import type { Unlocker } from '../../content/unlocks';
import type { Career, Counts } from './progress';

export interface FeatProgress {
  feat: string;
  amount: number;
}

function readGoal({ measure, performer, weapon, counts: what }: Goal, counts: Counts): number {
  if (what === 'kinds') return Object.keys(counts).filter((key) => key.startsWith(`${measure}/`)).length;
  const id = performer ?? weapon;
  // Totals that an earlier release stored may hold fractions, and the screens round them.
  return Math.round(counts[id ? `${measure}/${id}` : measure] ?? 0);
}

export function meetsConditions(conditions: Feat['provided'], run: Counts): boolean {
  return conditions.every(({ measure, atLeast = 0, atMost = Infinity }) => {
    const amount = run[measure] ?? 0;
    return amount >= atLeast && amount <= atMost;
  });
}

/** `totals` include the run. */
export function amountToward({ goal, provided, mastery }: Feat, run: Counts, totals: Counts): number {
  if (mastery && goal.over === 'run' && !run[`appearances/${mastery}`]) return 0;
  return meetsConditions(provided, run) ? readGoal(goal, goal.over === 'career' ? totals : run) : 0;
}

export function hasEarned(career: Career, feat: string): boolean {
  return Object.hasOwn(career.feats, feat);
}

export function bestToward(feat: Feat, career: Career): number {
  const { goal, id } = feat;
  if (hasEarned(career, id)) return goal.atLeast;
  const best = Object.hasOwn(career.bests, id) ? career.bests[id] : 0;
  return Math.min(goal.atLeast, goal.over === 'career' ? readGoal(goal, career.totals) : best);
}

/** With every feat that its totals already meet, such as one that is newer than the save. The next run stores those. */
export function withFeatsDue(content: Content, career: Career): Career {
  const due = content.feats.list.filter(
    (feat) =>
      feat.goal.over === 'career' && !hasEarned(career, feat.id) && bestToward(feat, career) >= feat.goal.atLeast,
  );
  return { ...career, feats: { ...career.feats, ...Object.fromEntries(due.map(({ id }) => [id, 0])) } };
}

export function unlocksSomething({ unlocks }: Unlocker): boolean {
  return Object.values(unlocks).some((ids) => ids.length > 0);
}

/** The feats still to be earned that this run came nearest to, nearest first. One that unlocks something counts for more. */
export function listNearMisses(content: Content, career: Career, run: Counts): FeatProgress[] {
  return featsInBillingOrder(content)
    .filter(({ id, secretHint }) => !secretHint && !hasEarned(career, id))
    .filter(({ mastery }) => !mastery || run[`appearances/${mastery}`])
    .map((feat) => {
      const amount = amountToward(feat, run, career.totals);
      return { feat: feat.id, amount, appeal: (amount / feat.goal.atLeast) * (unlocksSomething(feat) ? 1.5 : 1) };
    })
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ feat, amount }) => ({ feat, amount }));
}
