import { wagonsByPrice } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { listWornCostumes, ownsWagon } from '../../save/career/caravan';
import type { Career } from '../../save/career/progress';
import type { SaveRepository } from '../../save/save-repository';
import type { CastLayer } from '../../view/cast/cast-layer';

/** Keeps the costumes and the title's parade in step with the save. Neither is part of a run. */
export function showBelongings(
  content: Content,
  repository: SaveRepository,
  readCareer: () => Career,
  cast: CastLayer,
): void {
  repository.state.subscribe(({ progress }, previous) => {
    if (progress === previous.progress) return;
    const career = readCareer();
    cast.costumesWorn = listWornCostumes(content, career);
    cast.wagonsOwned = wagonsByPrice(content).filter(({ id }) => ownsWagon(career, id));
  });
}
