import { MEASURES } from './measures';
import type { Checked } from './relationships';

const KIND_BY_FIELD = { performer: 'performers', weapon: 'weapons' } as const;

export function checkFeat({ thing: { goal, provided }, report }: Checked<'feats'>): void {
  const { per } = MEASURES[goal.measure];
  for (const [field, kind] of Object.entries(KIND_BY_FIELD)) {
    if (field in goal && per !== kind) report(['goal', field], `"${goal.measure}" is not counted by ${field}.`);
  }
  if (goal.counts === 'kinds' && !per) report(['goal', 'counts'], `"${goal.measure}" has no kinds to count.`);
  if (goal.over === 'career' && provided.length > 0) report(['provided'], 'Conditions need a goal over one "run".');
  provided.forEach(({ atLeast, atMost }, index) => {
    if (atLeast === undefined && atMost === undefined) report(['provided', index], 'Give atLeast, atMost or both.');
    if ((atLeast ?? 0) > (atMost ?? Infinity))
      report(['provided', index, 'atMost'], `Must not be less than atLeast (${atLeast}).`);
  });
}
