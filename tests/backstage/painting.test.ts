import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { listDabs } from '../../src/backstage/painting/brushes';
import { occupantOf, readGrid, trimmed, withDabs, writeGrid } from '../../src/backstage/painting/grid';
import { findMapFaults, measureCells } from '../../src/content/checks/set-pieces';
import { setPieceSchema } from '../../src/content/schemas/set-piece';
import { SetPieceMap } from '../../src/content/set-piece-map';
import { SHIPPED, shippedText } from '../support/content';

const fileOf = (map, legend = []) => ({ id: 'a', name: 'A', blurb: 'A.', icon: 'podium', map, legend });
const at = (column, row) => ({ column, row });
const radiusOf = measureCells((kind, id) => SHIPPED[kind].get(id).radius);
const faultsOf = (file) =>
  findMapFaults(new SetPieceMap(setPieceSchema.parse(file)), radiusOf, ({ entry }) => `the ${occupantOf(entry).id}`);

function paint(file, brush, ...stroke) {
  const piece = setPieceSchema.parse(file);
  const grid = readGrid(piece);
  return { ...file, ...writeGrid(withDabs(grid, listDabs(grid, brush, stroke)).grid, piece.legend, file.legend) };
}

const DECK = fileOf(Array(5).fill('11111'));
const pillar = { type: 'place', occupant: { type: 'prop', id: 'pillar', faces: 'front' } };

test('every shipped set piece is written back as it was', () => {
  for (const piece of SHIPPED['set-pieces'].list) {
    const { map, legend = [] } = parse(shippedText(`set-pieces/${piece.id}.json`));
    expect(writeGrid(readGrid(piece), piece.legend, legend)).toEqual({ map, legend });
  }
});

test('a stroke has no gaps however fast it is, and grows the map to hold it', () => {
  expect(paint(fileOf(['.']), { type: 'ground', tier: 2, tip: 'broad' }, at(0, 0), at(5, 0)).map).toEqual(
    Array(3).fill('22222222'),
  );
  expect(paint(DECK, { type: 'ground', tier: 2, tip: 'box' }, at(3, 1), at(9, 9), at(1, -1)).map.slice(0, 4)).toEqual([
    '.222.',
    '12221',
    '12221',
    '11111',
  ]);
  expect(paint(DECK, { type: 'erase', tip: 'broad' }, at(-1, -1)).map).toEqual(['.1111', ...DECK.map.slice(1)]);
  expect(withDabs(readGrid(setPieceSchema.parse(DECK)), [{ ...at(32, 0), cell: { ground: 1 } }])).toBeUndefined();
});

test('one click on or near any edge of a platform builds a ramp that the rules accept', () => {
  expect(faultsOf(DECK)[0].message).toContain('Nobody can walk here');
  for (const tier of ['1', '2']) {
    const deck = fileOf(Array(5).fill(tier.repeat(5)));
    for (let along = 0; along < 5; along++) {
      for (const out of [-3, -1, 0, 2, 4, 5, 7]) {
        for (const spot of [at(along, out), at(out, along)])
          expect(faultsOf(paint(deck, { type: 'ramp' }, spot))).toEqual([]);
      }
    }
  }
  expect(paint(DECK, { type: 'ramp' }, at(2, 6)).map.slice(4)).toEqual(['11111', ...Array(4).fill('.^^^.')]);
  expect(listDabs(readGrid(setPieceSchema.parse(fileOf(['...']))), { type: 'ramp' }, [at(1, 0)])).toEqual([]);
});

test('the eraser takes what stands there, then a whole ramp, and trimming takes the floor that is left', () => {
  const built = paint(paint(DECK, { type: 'ramp' }, at(2, 6)), pillar, at(1, 1));
  const bare = paint(built, { type: 'erase', tip: 'broad' }, at(2, 2));
  expect([bare.map[1], bare.legend]).toEqual(['11111', []]);
  const flat = setPieceSchema.parse(paint(bare, { type: 'erase', tip: 'fine' }, at(1, 7)));
  expect(writeGrid(trimmed(readGrid(flat)).grid, [], []).map).toEqual(DECK.map);
});

test('the legend follows the ground: one entry for each thing on each tier, and none to spare', () => {
  const two = paint(paint(DECK, pillar, at(1, 1)), pillar, at(7, 1));
  expect(two.map[1]).toBe('1P111..p');
  expect(two.legend).toEqual([
    { type: 'prop', symbol: 'P', prop: 'pillar', tier: 1 },
    { type: 'prop', symbol: 'p', prop: 'pillar' },
  ]);
  const raised = paint(two, { type: 'ground', tier: 1, tip: 'box' }, at(5, 0), at(8, 4));
  expect([raised.map[1], raised.legend.length]).toEqual(['1P11111P1', 1]);
});

test('a fault names things, and no character', () => {
  const crowded = paint(
    paint(fileOf(['...']), pillar, at(0, 0)),
    { ...pillar, occupant: { type: 'prop', id: 'big-drum', faces: 'left' } },
    at(1, 0),
  );
  expect(faultsOf(crowded)[0].message).toMatch(/^the big-drum [^"]* the pillar\.$/);
});
