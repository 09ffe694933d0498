import type { ThingsOf } from './relationships';

export function checkChallenges(thingsOf: ThingsOf): void {
  for (const { thing, report } of thingsOf('challenges')) {
    const { mode, goal, acts } = thing;
    if (mode === 'sold-out' && goal.mustWin) report(['goal', 'mustWin'], 'Must be false: Sold Out cannot be won.');
    if (mode === 'sold-out' && acts.length > 0) report(['acts'], 'Must be empty: Sold Out has no Acts.');
    if (!goal.mustWin && goal.provided.length === 0)
      report(['goal', 'provided'], 'Give a condition, or any run meets the goal.');
    goal.provided.forEach(({ atLeast, atMost }, index) => {
      const path = ['goal', 'provided', index];
      if (atLeast === undefined && atMost === undefined) report(path, 'Give atLeast, atMost or both.');
      if ((atLeast ?? 0) > (atMost ?? Infinity))
        report([...path, 'atMost'], `Must not be less than atLeast (${atLeast}).`);
    });
  }
}
