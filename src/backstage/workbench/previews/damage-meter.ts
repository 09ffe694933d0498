import type { Content } from '../../../content/catalog';
import type { Investment } from '../../../sim/trials/weapon-trial';
import { linkWorker } from '../../../view/loading/threads';
import type { DamageJobs } from './damage.worker';

/** Measures weapons on a worker. After an edit to one weapon, the others' figures are remembered. */
export class DamageMeter {
  private readonly ask = linkWorker<DamageJobs>(
    new Worker(new URL('./damage.worker.ts', import.meta.url), { type: 'module' }),
  );
  private conditions = '';
  private figures = new Map<string, Promise<number>>();

  measure(content: Content, id: string, investment: Investment): Promise<number> {
    const { config, acts, tiers, enemies, strikes, weapons, upgrades, showstoppers } = content;
    const conditions = JSON.stringify([config, acts.list, tiers.list, enemies.list, strikes.list]);
    if (conditions !== this.conditions) this.figures = new Map();
    this.conditions = conditions;
    const parts = [...upgrades.list, ...showstoppers.list].filter(({ weapon }) => weapon === id);
    const key = JSON.stringify([investment, weapons.get(id), parts]);
    const figure = this.figures.get(key) ?? this.ask((jobs) => jobs.measure(content, id, investment));
    this.figures.set(key, figure);
    return figure;
  }
}
