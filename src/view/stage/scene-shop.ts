import { type Remote, wrap } from 'comlink';
import iconPaths from 'virtual:game-icons';
import type { Mood } from '../../content/schemas/mood';
import type { Arena } from '../../sim/arena/arena';
import type { SceneShopJobs } from './scene-shop.worker';
import type { SceneryPlan } from './scenery-plan';

/** The main thread's side of the worker that builds and paints the scenery. */
export class SceneShop {
  private readonly jobs: Remote<SceneShopJobs>;
  /** A worker that fails to load answers nothing, so every job races this. */
  private readonly failure: Promise<never>;

  constructor() {
    const worker = new Worker(new URL('./scene-shop.worker.ts', import.meta.url), { type: 'module' });
    this.jobs = wrap(worker);
    this.failure = new Promise((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('A part of the game could not be fetched.')));
    });
  }

  plan(arena: Arena, mood: Mood): Promise<SceneryPlan> {
    const posterIcons = mood.posters.map(({ icon }) => iconPaths[icon]);
    return Promise.race([this.jobs.plan(arena, mood, posterIcons), this.failure]);
  }
}
