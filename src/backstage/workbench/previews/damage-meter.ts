import type { Content } from '../../../content/catalog';
import { linkWorker } from '../../../core/worker-link';
import type { Investment } from '../../../sim/trials/weapon-trial';
import type { DamageJobs } from './damage.worker';

interface Measurement {
  done: Promise<void>;
  dps?: number;
}

/** Measures weapons on a worker. After an edit to one weapon, the others' figures are remembered. */
export class DamageMeter {
  private readonly ask = linkWorker<DamageJobs>(
    new Worker(new URL('./damage.worker.ts', import.meta.url), { type: 'module' }),
  );
  private content: Content | undefined;
  private conditions = '';
  private measurements = new Map<string, Measurement>();

  measure(content: Content, id: string, investment: Investment): Promise<void> {
    const key = this.keyOf(content, id, investment);
    const known = this.measurements.get(key);
    if (known) return known.done;
    const measurement: Measurement = {
      done: this.ask((jobs) => jobs.measure(content, id, investment)).then((dps) => void (measurement.dps = dps)),
    };
    this.measurements.set(key, measurement);
    return measurement.done;
  }

  /** Undefined until exactly this weapon, with this investment, has been measured. */
  dpsOf(content: Content, id: string, investment: Investment): number | undefined {
    const key = this.keyOf(content, id, investment);
    return this.measurements.get(key)?.dps;
  }

  /** Clears the cache when content that every measurement depends on has changed. */
  private keyOf(content: Content, id: string, investment: Investment): string {
    const { config, acts, tiers, enemies, strikes, performers, weapons, upgrades, showstoppers } = content;
    if (content !== this.content) {
      const conditions = JSON.stringify([config, acts.list, tiers.list, enemies.list, strikes.list, performers.list]);
      if (conditions !== this.conditions) this.measurements = new Map();
      [this.content, this.conditions] = [content, conditions];
    }
    const owned = [...upgrades.list, ...showstoppers.list].filter(({ weapon }) => weapon === id);
    return JSON.stringify([investment, weapons.get(id), owned]);
  }
}
