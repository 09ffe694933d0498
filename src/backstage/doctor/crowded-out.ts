import { listVenuesOf } from '../../content/bill-choices';
import type { Content } from '../../content/catalog';
import type { Finding } from '../../content/problem';
import type { Layout } from '../../content/schemas/layout';
import { generateWithPlacements } from '../../sim/arena/generate';

const MAX_SEEDS = 20;

/** Each Act of the run or of a challenge, with its place there. */
function listPlayedActs({ config, challenges }: Content): Map<string, number> {
  const places = new Map<string, number>();
  for (const order of [config.run.acts, ...challenges.list.map(({ acts }) => acts.map(({ act }) => act))]) {
    for (const [index, act] of order.entries()) if (!places.has(act)) places.set(act, index);
  }
  return places;
}

/** Generates arenas until every set piece of the layout has been placed once. Returns the refusals of those never placed. */
function countRefusals(content: Content, layout: Layout): Map<string, number> {
  const refusals = new Map(layout.setPieces.flatMap(({ pool }) => pool.map((id) => [id, 0])));
  for (const [act, actIndex] of listPlayedActs(content)) {
    const venue = listVenuesOf(content, content.acts.get(act)).find((each) => each.layout === layout.id)?.venue;
    if (!venue) continue;
    for (let seed = 1; seed <= MAX_SEEDS && refusals.size > 0; seed++) {
      const { arena, rejections } = generateWithPlacements(content, String(seed), actIndex, { act, venue });
      for (const { id } of arena.setPieces) refusals.delete(id);
      for (const { id, reason } of rejections) {
        if (reason === 'no-room' && refusals.has(id)) refusals.set(id, refusals.get(id)! + 1);
      }
    }
  }
  return refusals;
}

/** Set pieces for which the generator finds no room. It builds arenas, so it is too slow for startup or for every edit. */
export function findCrowdedOut(content: Content): Finding[] {
  return content.layouts.list.flatMap((layout) => {
    const refusals = countRefusals(content, layout);
    return layout.setPieces.flatMap(({ pool }, group) =>
      pool.flatMap((id, index): Finding[] => {
        if (!refusals.get(id)) return [];
        const message =
          `"${id}" is crowded out: it found no room on seeds 1 to ${MAX_SEEDS}. ` +
          'Lower afterStructures, widen the distance, or build less before it.';
        const path = ['setPieces', group, 'pool', index];
        return [{ concern: 'never-met', folder: 'layouts', id: layout.id, path, message }];
      }),
    );
  });
}
