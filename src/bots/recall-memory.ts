// A bot's memory as a save holds it. The save may be forged, or come from a release whose bots remembered other things.
import { z } from 'zod';
import { ENTITY_CAPACITY } from '../sim/ecs/component';
import type { RunnerMemory } from './runner';

const MAX_ENTRIES = 100;

const count = z.int().min(0);
const entity = count.max(ENTITY_CAPACITY - 1);
const axis = z.number().min(-1).max(1);
const heading = z.number().min(-10).max(10);
const plan = z.object({ x: axis, z: axis, tick: count, jumps: z.boolean(), slides: z.boolean(), look: heading });

/** Whatever is missing or makes no sense is as in `fresh`, and anything else is forgotten. */
export function recallMemory(saved: object, fresh: RunnerMemory): RunnerMemory {
  return z
    .object({
      random: z.object({ state: z.int() }).catch(fresh.random),
      plans: z.array(plan).min(1).max(MAX_ENTRIES).catch(fresh.plans),
      actIndex: count.catch(fresh.actIndex),
      errand: entity.catch(fresh.errand),
      errandTicks: count.catch(fresh.errandTicks),
      givenUp: z.array(entity).max(MAX_ENTRIES).catch(fresh.givenUp),
    })
    .parse(saved);
}
