// How near a run or a career is to each feat.
import { featsInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import type { Feat, Goal } from '../../content/schemas/feat';
import type { Counts, Progress } from './progress';

export interface Standing {
  feat: string;
  amount: number;
}

function readGoal({ measure, performer, weapon, counts: what }: Goal, counts: Counts): number {
  if (what === 'kinds') return Object.keys(counts).filter((key) => key.startsWith(`${measure}/`)).length;
  const id = performer ?? weapon;
  return Math.floor(counts[id ? `${measure}/${id}` : measure] ?? 0);
}

/** `totals` include the run. */
export function amountToward({ goal, provided }: Feat, run: Counts, totals: Counts): number {
  const holds = provided.every(({ measure, atLeast = 0, atMost = Infinity }) => {
    const amount = run[measure] ?? 0;
    return amount >= atLeast && amount <= atMost;
  });
  return holds ? readGoal(goal, goal.over === 'career' ? totals : run) : 0;
}

export function hasEarned(progress: Progress, feat: string): boolean {
  return Object.hasOwn(progress.feats, feat);
}

export function bestToward(feat: Feat, progress: Progress): number {
  const { goal, id } = feat;
  if (hasEarned(progress, id)) return goal.atLeast;
  const best = Object.hasOwn(progress.bests, id) ? progress.bests[id] : 0;
  return Math.min(goal.atLeast, goal.over === 'career' ? readGoal(goal, progress.totals) : best);
}

export function unlocksSomething({ unlocks }: Feat): boolean {
  return Object.values(unlocks).some((ids) => ids.length > 0);
}

/** The feats still to be earned that this run came nearest to, nearest first. One that unlocks something counts for more. */
export function listNearMisses(content: Content, progress: Progress, run: Counts): Standing[] {
  return featsInBillingOrder(content)
    .filter(({ id }) => !hasEarned(progress, id))
    .map((feat) => {
      const amount = amountToward(feat, run, progress.totals);
      return { feat: feat.id, amount, appeal: (amount / feat.goal.atLeast) * (unlocksSomething(feat) ? 1.5 : 1) };
    })
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ feat, amount }) => ({ feat, amount }));
}
