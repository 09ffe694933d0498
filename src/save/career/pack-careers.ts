// Runs whose rules were changed by packs count in a career of their own: one for each set of packs.
import type { Content } from '../../content/catalog';
import type { RunSetup } from '../../sim/state/run';
import { withFeatsDue } from './feats';
import type { Career, Progress } from './progress';

/** Each list is sorted. */
export function areSamePacks(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((name, index) => name === b[index]);
}

/** `rulePacks`, which change every run, and the packs whose challenge or bill this one plays. Sorted. */
export function listRulePacksOfRun(
  { packs }: Content,
  { challenge, bills = [] }: Pick<RunSetup, 'challenge' | 'bills'>,
  rulePacks: readonly string[],
): string[] {
  const named = [
    ['challenges', challenge],
    ...bills.flatMap(({ venue, headliner, houseRule }) => [
      ['venues', venue],
      ['headliners', headliner],
      ['house-rules', houseRule],
    ]),
  ].flatMap(([kind, id]) => (id ? `${kind}/${id}` : []));
  const played = packs.list.filter(({ added }) => named.some((key) => added.includes(key)));
  return [...new Set([...rulePacks, ...played.map(({ id }) => id)])].sort();
}

/** The career in force under these packs. What the main career has earned, bought and found holds in every other. */
export function careerUnder(progress: Progress, rulePacks: readonly string[]): Career {
  if (rulePacks.length === 0) return progress;
  const own = progress.packCareers.find((career) => areSamePacks(career.rulePacks, rulePacks));
  return {
    bests: {},
    totals: {},
    records: {},
    countedRuns: {},
    guineasSpent: 0,
    parked: progress.parked,
    shelved: progress.shelved,
    costumes: progress.costumes,
    ...own,
    feats: { ...own?.feats, ...progress.feats },
    wagons: { ...own?.wagons, ...progress.wagons },
    found: [...new Set([...progress.found, ...(own?.found ?? [])])],
  };
}

/** The career as the player is shown it, and as a new run draws on it. */
export function currentCareer(content: Content, progress: Progress, rulePacks: readonly string[]): Career {
  return withFeatsDue(content, careerUnder(progress, rulePacks));
}

/** Edits the career in force under these packs. Returns `progress` itself if the edit changes nothing. */
export function editCareer(
  progress: Progress,
  rulePacks: readonly string[],
  edit: (career: Career) => Career,
): Progress {
  const before = careerUnder(progress, rulePacks);
  const after = edit(before);
  if (after === before) return progress;
  if (rulePacks.length === 0) return { ...progress, ...after };
  const onlyOwn = (field: 'feats' | 'wagons'): Record<string, number> =>
    Object.fromEntries(Object.entries(after[field]).filter(([id]) => !Object.hasOwn(progress[field], id)));
  const own = {
    ...after,
    rulePacks: [...rulePacks],
    feats: onlyOwn('feats'),
    wagons: onlyOwn('wagons'),
    found: after.found.filter((key) => !progress.found.includes(key)),
  };
  const others = progress.packCareers.filter((career) => !areSamePacks(career.rulePacks, rulePacks));
  return { ...progress, packCareers: [own, ...others] };
}
