import { readFileSync } from 'node:fs';
import { BufferAttribute, Matrix4 } from 'three';
import { describe, expect, test } from 'vitest';
import { Catalog } from '../../src/content/catalog';
import { checkSetPieces } from '../../src/content/checks/set-pieces';
import { loadContent } from '../../src/content/load';
import { setPieceSchema } from '../../src/content/schemas/set-piece';
import { SetPieceMap } from '../../src/content/set-piece-map';
import { createRandom } from '../../src/core/random';
import { cellAt, createFlatArena, groundHeightAt } from '../../src/sim/arena/arena';
import { generateWithPlacements } from '../../src/sim/arena/generate';
import { raisePiece, turnPiece } from '../../src/sim/arena/layout/piece';
import { pieceOfMap, populateSetPiece } from '../../src/sim/arena/layout/set-pieces';
import { createSetPieceArena } from '../../src/sim/arena/set-piece-arena';
import { createMotor } from '../../src/sim/motor/motor';
import { REJECTION_TEXTS } from '../../src/text/rejections';
import { MeshWriter } from '../../src/view/stage/build/mesh-writer';
import { buildProps } from '../../src/view/stage/build/props';
import { designScenery } from '../../src/view/stage/scenery-design';
import { graphOf, walkTo } from '../support/arenas';
import { filesWith } from '../support/content';
import { playWhile, put, QUIET, quietContent, stage, teleport } from '../support/stage';

const CHEST = { type: 'reward', symbol: 'C', reward: 'open-chest' };
const BAR = { type: 'prop', symbol: '|', prop: 'cage-bar' };
const pieceOf = (rows, legend = []) =>
  setPieceSchema.parse({ id: 'some', name: 'Some', blurb: 'Some.', icon: 'lion', map: rows.split(' '), legend });

function complaintsAbout(piece) {
  const messages = [];
  const report = (_path, message) => messages.push(message);
  checkSetPieces((kind) => (kind === 'set-pieces' ? [piece] : QUIET[kind].list).map((thing) => ({ thing, report })));
  return messages;
}

describe('a bad map is refused with its row and column', () => {
  test.each([
    ['... .. ...', [], 'Row 2 has 2 cells, but row 1 has 3.'],
    ['... ..? ...', [], 'Row 2, column 3: "?" is not in the legend.'],
    ['111 111 111 ^^^ ^^^', [], 'Row 5, column 1: This ramp is too steep'],
    ['111 111 111 .^^ .^^ .^^ .^^', [], 'Row 7, column 2: This ramp is too narrow'],
    ['111 111 111 vvv vvv vvv vvv', [], 'Row 4, column 1: This ramp leads from tier 1 to tier 0'],
    ['222 222 222 ^^^ ^^^ ^^^ ^^^', [], 'Row 7, column 1: This ramp is too steep: its length is 4, and it must be 8'],
    ['111 111 111 ^^^ ^^^ ^^^ ^^^ ^..', [], 'Row 7, column 2: This ramp is ragged'],
    ['..... .111. .111.', [], 'Row 2, column 2: The ground of tier 1 is narrower than 3 cells'],
    ['.111 .111 .111', [], 'Row 1, column 2: Nobody can walk here.'],
    ['||| |C| |||', [BAR, CHEST], 'Row 2, column 2: Nobody can walk here.'],
    ['.LC', [{ ...BAR, symbol: 'L', prop: 'lion' }, CHEST], 'Row 1, column 3: "C" overlaps "L" in row 1, column 2.'],
    ['C11 111 111 ^^^ ^^^ ^^^ ^^^', [{ ...CHEST, reward: 'prop-stall', tier: 1 }], 'Row 1, column 1: "C" is too wide'],
    ['MM', [{ ...BAR, symbol: 'M', prop: 'mirror' }], 'Row 1, column 2: "M" leaves no gap for a spectator'],
    ['C', [CHEST, CHEST], '"C" already stands for something else.'],
    ['g', [{ type: 'post', symbol: 'g', enemy: 'spectator' }], '"spectator" has no brain'],
  ])('%s', (rows, legend, complaint) => {
    expect(complaintsAbout(pieceOf(rows, legend))[0]).toContain(complaint);
  });

  test('and with the line of its file', () => {
    const edit = (piece) => (piece.map[2] = `?${piece.map[2].slice(1)}`);
    const files = filesWith({ 'set-pieces/lion-cage.json': edit });
    const lines = files.find(({ path }) => path === 'set-pieces/lion-cage.json').text.split('\n');
    expect(loadContent(files).problems).toMatchObject([
      {
        path: 'map[2]',
        line: 1 + lines.findIndex((line) => line.includes('"?')),
        message: expect.stringMatching(/^Row 3, column 1/),
      },
    ]);
  });
});

test.each([0, 1, 2, 3])('after %i quarter turns, a map reads from the ring as it does on the page', (turns) => {
  const setPiece = pieceOf('C11... 111... 111... ^^^... ^^^... ^^^... ^^^..|', [{ ...CHEST, tier: 1 }, BAR]);
  const arena = createFlatArena(40);
  let piece = pieceOfMap(new SetPieceMap(setPiece));
  for (let turn = 0; turn < turns; turn++) piece = turnPiece(piece);
  raisePiece(arena, piece, cellAt(arena, 0, 0));
  populateSetPiece(arena, QUIET, setPiece, { middle: cellAt(arena, 0, 0), turns });
  const [{ x, z, heading }] = arena.setPieces;
  const [front, right] = [heading, heading + Math.PI / 2].map((way) => ({ x: Math.sin(way), z: Math.cos(way) }));
  const seenFromRing = (thing) =>
    [right, front].map((way) => Math.round((thing.x - x) * way.x + (thing.z - z) * way.z));
  expect([seenFromRing(arena.rewardSpots[0]), seenFromRing(arena.props[0])]).toEqual([
    [-5, -6],
    [5, 6],
  ]);
  const heightAhead = (ahead) =>
    groundHeightAt(arena, x - 3 * right.x + ahead * front.x, z - 3 * right.z + ahead * front.z);
  expect([-3, 1, 3, 5, 8].map((ahead) => +heightAhead(ahead).toFixed(3))).toEqual([3, 2.25, 1.5, 0.75, 0]);
  expect(Math.cos(arena.rewardSpots[0].heading - heading)).toBeCloseTo(1);
});

test('the examples of docs/places.md pass every check', () => {
  const page = readFileSync(new URL('../../docs/places.md', import.meta.url), 'utf8');
  const examples = [...page.matchAll(/```jsonc\s+(\/\/ content\/(\S+)[^`]*)```/g)].map(([, text, path]) => [
    path,
    text,
  ]);
  expect(examples).toHaveLength(2);
  const { problems } = loadContent(filesWith(Object.fromEntries(examples)));
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('there are at least nine, and each is in some Act', () => {
  const pooled = new Set(QUIET.layouts.list.flatMap(({ setPieces }) => setPieces.flatMap(({ pool }) => pool)));
  expect(pooled.size).toBeGreaterThanOrEqual(9);
  expect(QUIET['set-pieces'].list.filter(({ id }) => !pooled.has(id))).toEqual([]);
});

test.each(QUIET['set-pieces'].list)(
  '$id, standing alone, has its guards, and the real controller walks to its rewards',
  ({ id }) => {
    const arena = createSetPieceArena(QUIET, id);
    const graph = graphOf(arena);
    expect(arena.rewardSpots.length).toBeGreaterThan(0);
    expect(arena.rewardSpots.filter((spot) => !walkTo(createMotor(), graph, spot))).toEqual([]);
    const { members, components } = stage({ arena });
    const { isGuard, postX, postZ } = components.Brain;
    const isKept = ({ x, z }) =>
      members.Brain.some((guard) => isGuard[guard] && postX[guard] === x && postZ[guard] === z);
    expect(arena.posts.filter((post) => !isKept(post))).toEqual([]);
  },
);

test.each(QUIET['set-pieces'].list)('$id is no shelter from a crowd that comes from behind it', ({ id }) => {
  const arena = { ...createSetPieceArena(QUIET, id), posts: [] };
  const [{ x, z, depth }] = arena.setPieces;
  const world = stage({ arena });
  teleport(world, arena.rewardSpots[0].x, arena.rewardSpots[0].z);
  for (let seat = -5; seat <= 5; seat++) put(world, 'spectator', x + seat, z + depth / 2 + 3);
  playWhile(world, () => world.players[0].tally.damageTaken === 0);
  expect(world.state.tick).toBeLessThan(15 * 60);
});

const placeSpinning = (position, spin) => [
  ...new BufferAttribute(position, 3).applyMatrix4(spin ? new Matrix4().fromArray(spin.placement) : new Matrix4())
    .array,
];
const SET_PROPS = new Set(QUIET['set-pieces'].list.flatMap(({ legend }) => legend.flatMap(({ prop }) => prop ?? [])));

test.each([...SET_PROPS])('a %s fills its collider at the floor, and is about as tall', (kind) => {
  const { radius, height } = QUIET.props.get(kind);
  const prop = { kind, x: 0, y: 0, z: 0, radius, height };
  const arena = { ...createFlatArena(10), props: [prop] };
  const writer = MeshWriter.begin();
  buildProps({
    ...designScenery(QUIET, arena, 'opening-act'),
    arena,
    random: createRandom(kind),
    writer,
  });
  const position = writer
    .toMeshes()
    .flatMap(({ look, attributes, spin }) => (look === 'dressing' ? placeSpinning(attributes.position, spin) : []));
  const places = Array.from({ length: position.length / 3 }, (_, vertex) => position.slice(vertex * 3, vertex * 3 + 3));
  const girth = Math.max(...places.filter(([, y]) => y < 1.2).map(([x, , z]) => Math.hypot(x, z)));
  expect(Math.abs(girth - prop.radius)).toBeLessThan(0.2);
  expect(Math.max(...places.map(([, y]) => y))).toBeGreaterThan(prop.height - 0.1);
});

describe("the generator's report", () => {
  test('has a footprint for everything that stands, and a reason for every refusal', () => {
    const { arena, footprints, rejections } = generateWithPlacements(QUIET, '1', 1);
    const countOf = (kind) => footprints.filter((footprint) => footprint.kind === kind).length;
    const things = [arena.setPieces, arena.props, arena.rewardSpots, arena.launcherSpots];
    expect(['set-piece', 'prop', 'reward', 'launcher'].map(countOf)).toEqual(things.map(({ length }) => length));
    expect(rejections.length).toBeGreaterThan(0);
    expect(rejections.filter(({ reason }) => !REJECTION_TEXTS[reason])).toEqual([]);
  });

  test('names a set piece that found no room, and the Act still has its stall', () => {
    const content = quietContent({ 'acts/opening-act.json': (act) => (act.arenaRadius = 40) });
    const { arena, rejections } = generateWithPlacements(content, '1', 0);
    expect(rejections).toContainEqual(expect.objectContaining({ kind: 'set-piece', id: 'midway', reason: 'no-room' }));
    expect(arena.rewardSpots.filter(({ reward }) => reward === 'prop-stall')).toHaveLength(1);
  });

  test('names a set piece whose ramps the controller could not climb', () => {
    const steep = { ...pieceOf('111 111 111 ^^^ ^^^ ^^^ ^^^'), id: 'midway' };
    const content = quietContent({ 'config/movement.json': (movement) => (movement.slopeLimitDegrees = 16) });
    const others = content['set-pieces'].list.filter(({ id }) => id !== steep.id);
    const { rejections } = generateWithPlacements(
      { ...content, 'set-pieces': new Catalog([...others, steep]) },
      '1',
      0,
    );
    expect(rejections).toContainEqual(expect.objectContaining({ id: 'midway', reason: 'steep' }));
  });
});
