// Gives a structure its ramps: first those without which some deck could not be walked to, then more to make loops.
import type { MovementTuning } from '../../../content/schemas/config/movement';
import type { Layout } from '../../../content/schemas/layout';
import { BROAD, CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { length2, radians, tan } from '../../../core/maths';
import { nextUnit, type Random } from '../../../core/random';
import { Draft, type Ramp } from './draft';
import { beside, cellsOf, columnsOf, lengthOf, outFrom, type Rect, rowsOf, type Side, SIDES, type Slab } from './rect';
import type { Survey } from './survey';

/** A ramp cut into a deck takes no more than this share of it. */
const MOST_CUT_SHARE = 0.22;

/** In cells. */
export interface RampRules {
  run: number;
  leastWidth: number;
  mostWidth: number;
  spacing: number;
}

export function rampRulesOf({ ramps }: Layout, movement: MovementTuning): RampRules {
  const slope = tan(radians(Math.min(ramps.degrees, movement.slopeLimitDegrees)));
  return {
    run: Math.ceil(TIER_HEIGHT / slope / CELL_SIZE),
    leastWidth: cellsOf(ramps.width[0]),
    mostWidth: cellsOf(ramps.width[1]),
    spacing: cellsOf(ramps.spacing),
  };
}

/** Undefined when the slabs leave a cramped place, or a deck or yard that no ramp can serve. */
export function addRamps(slabs: readonly Slab[], rules: RampRules, random: Random): Draft | undefined {
  const draft = new Draft(slabs, rules.run + BROAD);
  const listed = listSites(draft, slabs, rules);
  const scores = listed.map((site) => appealOf(site, rules) + nextUnit(random));
  if (!slabs.every((slab) => listed.some(({ tier }) => tier === slab.tier))) return undefined;
  let survey = draft.survey();
  if (!survey) return undefined;
  const order = listed.map((_, index) => index).sort((a, b) => scores[b] - scores[a]);
  const sites = new Set(order.map((index) => listed[index]));
  while (survey && !survey.isComplete) survey = extendReach(draft, sites, survey);
  if (!survey) return undefined;
  for (const site of sites) {
    if (draft.ramps.some((other) => other.tier === site.tier && distanceBetween(site, other) < rules.spacing)) continue;
    draft.tryRamp(site, ({ isComplete }) => isComplete);
  }
  return draft;
}

function extendReach(draft: Draft, sites: Set<Ramp>, { isReached }: Survey): Survey | undefined {
  const isLandingReached = ({ left, front }: Rect): boolean => isReached[draft.cellAt(left, front)] === 1;
  for (const site of sites) {
    if (isLandingReached(site.foot) === isLandingReached(site.head)) continue;
    sites.delete(site);
    const survey = draft.tryRamp(site);
    if (survey) return survey;
  }
  return undefined;
}

function distanceBetween(a: Rect, b: Rect): number {
  return length2(a.left + a.right - b.left - b.right, a.front + a.back - b.front - b.back) / 2;
}

/** Ramps that would suit the bare slabs. */
function listSites(draft: Draft, slabs: readonly Slab[], rules: RampRules): Ramp[] {
  const sites: Ramp[] = [];
  for (const slab of slabs) for (const side of SIDES) sites.push(...sitesOnSide(draft, slab, side, rules));
  return sites;
}

/** Broad ones, and those that face the ring, tend to be tried first. */
function appealOf(site: Ramp, { mostWidth }: RampRules): number {
  return lengthOf(site, site.side) / mostWidth + (site.side === 'front' ? 0.2 : 0);
}

function canSpare(slab: Slab, rampCells: number): boolean {
  return rampCells <= MOST_CUT_SHARE * columnsOf(slab) * rowsOf(slab);
}

/** At either end of the side or in its middle; standing out from the wall or cut into it. */
function sitesOnSide(draft: Draft, slab: Slab, side: Side, { run, leastWidth, mostWidth }: RampRules): Ramp[] {
  const { tier } = slab;
  const sites: Ramp[] = [];
  for (let length = leastWidth; length <= Math.min(mostWidth, lengthOf(slab, side)); length++) {
    const spare = lengthOf(slab, side) - length;
    for (const offset of spare > 1 ? [0, spare >> 1, spare] : spare > 0 ? [0, spare] : [0]) {
      const edge = beside(slab, side, { offset, gap: 0, length, depth: 0 });
      for (const cut of canSpare(slab, length * run) ? [0, run] : [0]) {
        if (!draft.isAll(outFrom(edge, side, -cut - BROAD, 0), tier)) continue;
        if (!draft.isAll(outFrom(edge, side, 0, run - cut + BROAD), tier - 1)) continue;
        const { left, front, right, back } = outFrom(edge, side, -cut, run - cut);
        const foot = outFrom(edge, side, run - cut, run - cut + BROAD);
        sites.push({ left, front, right, back, tier, side, foot, head: outFrom(edge, side, -cut - BROAD, -cut) });
      }
    }
  }
  return sites;
}
