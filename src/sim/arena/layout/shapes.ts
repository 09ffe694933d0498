// The outlines of structures, as slabs. The front faces the ring.
import type { Structure } from '../../../content/schemas/layout';
import { BROAD } from '../../../core/ground-grid';
import { nextChance, nextWhole, pickOne, type Random } from '../../../core/random';
import {
  beside,
  cellsOf,
  columnsOf,
  isApart,
  JUMP_GAP_CELLS,
  lengthOf,
  type Rect,
  rectAt,
  rowsOf,
  runsAcross,
  SIDES,
  type Slab,
} from './rect';

type Shape<Type> = Extract<Structure['shape'], { type: Type }>;

/** A tier any narrower, in cells, has no room for a fight. */
const MIN_TIER_CELLS = 4;
const WING_DEPTHS = [4, 5, 7] as const;
const ISLAND_TRIES = 40;

export function outlineStructure(structure: Structure, random: Random): Slab[] {
  const { shape } = structure;
  if (shape.type === 'stage') return outlineStage(structure, shape, random);
  return shape.type === 'islands' ? outlineIslands(structure, shape, random) : outlineCircuit(structure, shape, random);
}

function rollDeck({ width, depth }: Structure, random: Random): Rect {
  const roll = ([least, most]: readonly [number, number]): number => nextWhole(random, cellsOf(least), cellsOf(most));
  return rectAt(0, 0, roll(width), roll(depth));
}

/** Stops short when the next tier would be too small. */
function stack(deck: Rect, tiers: number, { setbacks }: Structure, random: Random): Slab[] {
  const slabs = [{ ...deck, tier: 1 }];
  for (let tier = 2; tier <= tiers; tier++) {
    const below = slabs[tier - 2];
    const slab = {
      left: below.left + cellsOf(pickOne(random, setbacks.sides)),
      right: below.right - cellsOf(pickOne(random, setbacks.sides)),
      front: below.front + cellsOf(pickOne(random, setbacks.front)),
      back: below.back - cellsOf(pickOne(random, setbacks.back)),
      tier,
    };
    if (Math.min(columnsOf(slab), rowsOf(slab)) < MIN_TIER_CELLS) break;
    slabs.push(slab);
  }
  return slabs;
}

function outlineStage(structure: Structure, { wings }: Shape<'stage'>, random: Random): Slab[] {
  const deck = rollDeck(structure, random);
  const slabs = stack(deck, structure.tiers, structure, random);
  const firstSide = nextWhole(random, 0, SIDES.length - 1);
  for (let wing = nextWhole(random, ...wings); wing > 0; wing--) {
    const side = SIDES[(firstSide + wing) % SIDES.length];
    const spare = nextWhole(random, BROAD, Math.max(BROAD, lengthOf(deck, side) - MIN_TIER_CELLS));
    const offset = pickOne(random, spare >= 2 * BROAD ? [0, spare >> 1, spare >> 1, spare] : [0, spare]);
    const size = { length: lengthOf(deck, side) - spare, depth: pickOne(random, WING_DEPTHS) };
    slabs.push({ ...beside(deck, side, { offset, gap: 0, ...size }), tier: 1 });
  }
  return slabs;
}

function outlineIslands(structure: Structure, { count }: Shape<'islands'>, random: Random): Slab[] {
  const decks = [rollDeck(structure, random)];
  const wanted = nextWhole(random, ...count);
  for (let tries = 0; tries < ISLAND_TRIES && decks.length < wanted; tries++) {
    const last = decks[decks.length - 1];
    const side = pickOne(random, ['right', 'right', 'front', 'back'] as const);
    const size = rollDeck(structure, random);
    const length = lengthOf(size, side);
    const depth = runsAcross(side) ? rowsOf(size) : columnsOf(size);
    const offset = nextChance(random, 0.5) ? 0 : lengthOf(last, side) - length;
    const deck = beside(last, side, { offset, gap: JUMP_GAP_CELLS, length, depth });
    if (decks.every((other) => isApart(deck, other, JUMP_GAP_CELLS))) decks.push(deck);
  }
  return decks.flatMap((deck, index) => stack(deck, index === 0 ? structure.tiers : 1, structure, random));
}

function outlineCircuit(structure: Structure, shape: Shape<'circuit'>, random: Random): Slab[] {
  const whole = rollDeck(structure, random);
  const walk = cellsOf(shape.walkWidth);
  const corner = cellsOf(shape.cornerWidth);
  const walks = SIDES.flatMap((side, index) => {
    const length = lengthOf(whole, side);
    const gap = { whole: 0, leap: JUMP_GAP_CELLS, gate: cellsOf(shape.gateWidth) }[shape.sides[index]];
    const before = (length - gap) >> 1;
    return [
      beside(whole, side, { offset: 0, gap: -walk, length: before, depth: walk }),
      beside(whole, side, { offset: before + gap, gap: -walk, length: length - before - gap, depth: walk }),
    ];
  });
  const corners = [whole.left, whole.right - corner].flatMap((left) => [
    ...stack(rectAt(left, whole.front, corner, corner), structure.tiers - 1, structure, random),
    ...stack(rectAt(left, whole.back - corner, corner, corner), structure.tiers, structure, random),
  ]);
  return [...walks.map((rect) => ({ ...rect, tier: 1 })), ...corners];
}
