import iconPaths from 'virtual:game-icons';
import type { Mood } from '../../content/schemas/mood';
import type { Arena } from '../../sim/arena/arena';
import { linkWorker } from '../loading/threads';
import type { SceneShopJobs } from './scene-shop.worker';
import type { SceneryPlan } from './scenery-plan';

/** The main thread's side of the worker that builds and paints the scenery. */
export class SceneShop {
  private readonly ask = linkWorker<SceneShopJobs>(
    new Worker(new URL('./scene-shop.worker.ts', import.meta.url), { type: 'module' }),
  );

  plan(arena: Arena, mood: Mood): Promise<SceneryPlan> {
    const posterIcons = mood.posters.map(({ icon }) => iconPaths[icon]);
    return this.ask((jobs) => jobs.plan(arena, mood, posterIcons));
  }
}
