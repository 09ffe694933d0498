import type { Content } from '../../content/catalog';
import type { Act } from '../../content/schemas/act';
import type { Tier } from '../../content/schemas/tier';
import type { RunMode } from '../state';

/** Sold Out stands in for the Act whose arena it borrows, so whatever goes by an Act's index serves both modes. */
export function firstActIndex({ config }: Content, mode: RunMode = 'show'): number {
  if (mode === 'show') return 0;
  const index = config.run.acts.indexOf(config['sold-out'].act);
  return index < 0 ? config.run.acts.length - 1 : index;
}

/** By index. */
export function actsOf(content: Content, mode: RunMode = 'show'): Act[] {
  const acts = content.config.run.acts.map((id) => content.acts.get(id));
  if (mode === 'show') return acts;
  const { name, blurb, icon, schedule, showtimes, elites, headlinerEverySeconds } = content.config['sold-out'];
  const index = firstActIndex(content, mode);
  const own = {
    name,
    blurb,
    icon,
    schedule,
    showtimes,
    elites,
    headlinerAtSeconds: headlinerEverySeconds,
    damageMultiplier: 1,
  };
  return acts.with(index, { ...acts[index], ...own });
}

/** Tiers count from 1. */
export function tierAt({ tiers, config }: Content, tier: number): Tier {
  return tiers.get(config.run.tiers[tier - 1]);
}
