// Runs whose rules were changed by packs count in a career of their own: one for each set of packs.
import type { Career, Progress } from './progress';

/** Each list is sorted. */
export function areSamePacks(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((name, index) => name === b[index]);
}

/** The career in force under these packs. What the main career has earned and found holds in every other. */
export function careerUnder(progress: Progress, rulePacks: readonly string[]): Career {
  if (rulePacks.length === 0) return progress;
  const own = progress.packCareers.find((career) => areSamePacks(career.rulePacks, rulePacks));
  return {
    bests: {},
    totals: {},
    records: {},
    countedRuns: {},
    ...own,
    feats: { ...own?.feats, ...progress.feats },
    found: [...new Set([...progress.found, ...(own?.found ?? [])])],
  };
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
  const own = {
    ...after,
    rulePacks: [...rulePacks],
    feats: Object.fromEntries(Object.entries(after.feats).filter(([id]) => !Object.hasOwn(progress.feats, id))),
    found: after.found.filter((key) => !progress.found.includes(key)),
  };
  const others = progress.packCareers.filter((career) => !areSamePacks(career.rulePacks, rulePacks));
  return { ...progress, packCareers: [own, ...others] };
}
