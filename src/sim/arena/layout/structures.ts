import type { Structure } from '../../../content/schemas/layout';
import { TAU } from '../../../core/maths';
import { nextBetween, type Random } from '../../../core/random';
import type { BuildingSite } from './building-site';
import { type Piece, pieceOf } from './piece';
import { addRamps, type RampRules } from './ramps';
import { outlineStructure } from './shapes';

const DESIGN_TRIES = 120;
/** How many different designs are offered to a plot before it is left empty. */
const PLOT_TRIES = 4;

export function raiseStructures(site: BuildingSite, structure: Structure, rules: RampRules, random: Random): void {
  const spacing = TAU / structure.count;
  const firstBearing = nextBetween(random, 0, TAU);
  // A design that finds no room in one plot is offered to the next.
  const designs: Piece[] = [];
  for (let index = 0; index < structure.count; index++) {
    const plot = { bearing: firstBearing + index * spacing, leeway: spacing / 2, distance: structure.distance };
    for (let tries = 0; tries < PLOT_TRIES; tries++) {
      const piece = designs[tries] ?? designPiece(structure, rules, random);
      if (!piece) return;
      designs[tries] = piece;
      if (!site.stitch(piece, plot, random)) continue;
      designs.splice(tries, 1);
      break;
    }
  }
}

function designPiece(structure: Structure, rules: RampRules, random: Random): Piece | undefined {
  for (let tries = 0; tries < DESIGN_TRIES; tries++) {
    const slabs = outlineStructure(structure, random);
    const draft = slabs.some(({ tier }) => tier === structure.tiers) ? addRamps(slabs, rules, random) : undefined;
    if (draft) return pieceOf(draft);
  }
  return undefined;
}
