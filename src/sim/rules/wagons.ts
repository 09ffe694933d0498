// What the caravan brings to a run.
import type { Content } from '../../content/catalog';
import type { Wagon } from '../../content/schemas/wagon';
import type { RunSetup } from '../state/run';

type Spare = keyof Wagon['spares'];

/** In order of id, however the setup lists them. */
function listWagons({ wagons }: Content, setup: Pick<RunSetup, 'wagons'>): Wagon[] {
  return wagons.list.filter(({ id }) => setup.wagons?.includes(id));
}

/** The ids of the rewards that stand in every arena, beside the Act's own. */
export function listAttractions(content: Content, setup: Pick<RunSetup, 'wagons'>): string[] {
  return listWagons(content, setup).flatMap(({ attraction }) => attraction ?? []);
}

export function countStartingSpares(content: Content, setup: RunSetup): Record<Spare, number> {
  const count = (spare: Spare): number =>
    listWagons(content, setup).reduce((sum, { spares }) => sum + spares[spare], content.config.progression[spare]);
  return { rerolls: count('rerolls'), skips: count('skips'), banishes: count('banishes') };
}
