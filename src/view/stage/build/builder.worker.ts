import { expose, transfer } from 'comlink';
import type { ArenaView } from '../../../sim/read';
import type { SceneryDesign } from '../scenery-design';
import type { SceneryPlan } from '../scenery-plan';
import { buildScenery } from './build-scenery';

const jobs = {
  build(arena: ArenaView, design: SceneryDesign): SceneryPlan {
    const plan = buildScenery(arena, design);
    const arrays = plan.meshes.flatMap(({ attributes, indices }) => [
      ...Object.values(attributes),
      ...(indices ? [indices] : []),
    ]);
    return transfer(
      plan,
      [...arrays, plan.lightMap].map(({ buffer }) => buffer),
    );
  },
};

export type BuilderJobs = typeof jobs;

expose(jobs);
