import type { Structure } from '../../../content/schemas/layout';
import { TAU } from '../../../core/maths';
import { nextBetween, type Random } from '../../../core/random';
import { type Piece, pieceOf } from './piece';
import type { PiecePlacer } from './piece-placer';
import { addRamps, type RampRules } from './ramps';
import { outlineStructure } from './shapes';

const DESIGN_TRIES = 120;
/** How many designs are tried in a sector before it is left empty. */
const SECTOR_TRIES = 4;

export function raiseStructures(placer: PiecePlacer, structure: Structure, rules: RampRules, random: Random): void {
  const spacing = TAU / structure.count;
  const firstBearing = nextBetween(random, 0, TAU);
  // A design that finds no room in one sector is tried in the next.
  const designs: Piece[] = [];
  for (let index = 0; index < structure.count; index++) {
    const sector = { bearing: firstBearing + index * spacing, leeway: spacing / 2, distance: structure.distance };
    for (let tries = 0; tries < SECTOR_TRIES; tries++) {
      const piece = designs[tries] ?? designPiece(structure, rules, random);
      if (!piece) return;
      designs[tries] = piece;
      if (!placer.place(piece, sector, random)) continue;
      designs.splice(tries, 1);
      break;
    }
  }
}

function designPiece(structure: Structure, rules: RampRules, random: Random): Piece | undefined {
  for (let tries = 0; tries < DESIGN_TRIES; tries++) {
    const slabs = outlineStructure(structure, random);
    const grid = slabs.some(({ tier }) => tier === structure.tiers) ? addRamps(slabs, rules, random) : undefined;
    if (grid) return pieceOf(grid);
  }
  return undefined;
}
