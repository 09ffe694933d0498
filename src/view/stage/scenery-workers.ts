import iconPaths from 'virtual:game-icons';
import { linkWorker } from '../../core/worker-link';
import type { ArenaView } from '../../sim/read';
import type { BuilderJobs } from './build/builder.worker';
import type { PainterJobs } from './paint/painter.worker';
import type { SceneryDesign } from './scenery-design';
import type { SceneryPlan } from './scenery-plan';

/** The main thread's side of the two workers that build and paint the scenery. */
export class SceneryWorkers {
  private readonly askBuilder = linkWorker<BuilderJobs>(
    new Worker(new URL('./build/builder.worker.ts', import.meta.url), { type: 'module' }),
  );
  private readonly askPainter = linkWorker<PainterJobs>(
    new Worker(new URL('./paint/painter.worker.ts', import.meta.url), { type: 'module' }),
  );

  build(arena: ArenaView, design: SceneryDesign): Promise<SceneryPlan> {
    return this.askBuilder((jobs) => jobs.build(arena, design));
  }

  /** RGBA layers; see `Swatch`. */
  paint({ mood, grounds }: SceneryDesign): Promise<Uint8Array> {
    const posterIcons = mood.posters.map(({ icon }) => iconPaths[icon]);
    return this.askPainter((jobs) => jobs.paint({ mood, grounds }, posterIcons)).catch(async () => {
      const { paintOnPage } = await import('./paint/paint-on-page');
      return paintOnPage({ mood, grounds }, posterIcons);
    });
  }
}
