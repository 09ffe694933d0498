import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { describe, expect, it } from 'vitest';
import { propSchema } from '../../src/content/schemas/prop';
import { CELL_SIZE } from '../../src/core/ground-grid';
import { length2 } from '../../src/core/maths';
import { PALETTE } from '../../src/core/palette';
import { createRandom, nextBetween } from '../../src/core/random';
import { createFlatArena, groundHeightAt } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { MAX_SHADOW_HEIGHT } from '../../src/view/shading/glsl';
import { buildScenery } from '../../src/view/stage/build/build-scenery';
import { findEdges } from '../../src/view/stage/build/edges';
import { bakeLightMap } from '../../src/view/stage/build/light-map';
import { MeshWriter } from '../../src/view/stage/build/mesh-writer';
import { buildProps } from '../../src/view/stage/build/props';
import { designScenery } from '../../src/view/stage/scenery-design';
import { LIGHT_MAP_SIZE } from '../../src/view/stage/scenery-plan';
import { HEADROOM, STANDS_START } from '../../src/view/stage/tent-shape';
import { QUIET, raise } from '../support/stage';

const SCENERY_TRIANGLE_BUDGET = 100_000;
const SCENERY_DRAW_CALL_BUDGET = 20;

function meshOf({ attributes, indices }) {
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(attributes.position, 3));
  return new Mesh(geometry.setIndex(new BufferAttribute(indices, 1)), new MeshBasicMaterial());
}

function placesOf({ attributes: { position } }) {
  return Array.from({ length: position.length / 3 }, (_, vertex) => new Vector3().fromArray(position, vertex * 3));
}

const { acts, homeVenue } = QUIET.config.run;
/** The last Act has the largest arena. */
const SHOWN = QUIET.venues.list.flatMap(({ id }) => (id === homeVenue ? acts : acts.slice(-1)).map((act) => [act, id]));

describe.each(SHOWN)('the scenery of %s in %s', (id, venue) => {
  const actIndex = acts.indexOf(id);
  const arena = generateArena(QUIET, '2', actIndex, { venue });
  const design = designScenery(QUIET, arena, QUIET.acts.get(id).mood);
  const { meshes } = buildScenery(arena, design);
  const still = (look) => meshes.find((mesh) => mesh.look === look && !mesh.spin);
  const ground = [still('floor'), still('platforms')].map(meshOf);
  const random = createRandom('scenery', actIndex);
  const somewhere = () => [0, 0].map(() => nextBetween(random, -0.68, 0.68) * arena.radius);

  it('keeps within its budgets, with no broken number', () => {
    expect(meshes.length).toBeLessThanOrEqual(SCENERY_DRAW_CALL_BUDGET);
    expect(meshes.reduce((sum, { indices = [] }) => sum + indices.length / 3, 0)).toBeLessThanOrEqual(
      SCENERY_TRIANGLE_BUDGET,
    );
    expect(
      meshes.flatMap(({ attributes }) => Object.values(attributes)).every((values) => values.every(Number.isFinite)),
    ).toBe(true);
  });

  it('draws the ground where bodies stand on it', () => {
    for (let trial = 0; trial < 120; trial++) {
      const [x, z] = somewhere();
      const [hit] = new Raycaster(new Vector3(x, 20, z), new Vector3(0, -1, 0)).intersectObjects(ground);
      const isAtLip = [-0.15, 0.15].some((dx) =>
        [-0.15, 0.15].some((dz) => groundHeightAt(arena, x + dx, z + dz) > groundHeightAt(arena, x, z) + 0.1),
      );
      if (!isAtLip) expect(hit.point.y).toBeCloseTo(groundHeightAt(arena, x, z), 1);
    }
  });

  it('draws a wall wherever bodies meet one', () => {
    for (let trial = 0; trial < 120; trial++) {
      const [x, z] = somewhere();
      const from = new Vector3(x, groundHeightAt(arena, x, z) + 1, z);
      const way = new Vector3(Math.sin(trial), 0, Math.cos(trial));
      const isFree = (reach) => groundHeightAt(arena, x + way.x * reach, z + way.z * reach) < from.y;
      let reach = 0;
      while (reach < 20 && isFree(reach)) reach += 0.02;
      if (reach < 20) expect(new Raycaster(from, way).intersectObjects(ground)[0].distance).toBeLessThan(reach + 0.05);
    }
  });

  it.runIf(design.shell.canopy)('keeps the cloth above the highest place of the camera', () => {
    const overhead = placesOf(still('cloth')).filter(({ x, z }) => length2(x, z) < arena.radius + STANDS_START);
    expect(Math.min(...overhead.map(({ y }) => y))).toBeGreaterThan(HEADROOM);
  });
});

const SCATTERED = new Set(
  QUIET.layouts.list.flatMap(({ poles, clusters }) => [
    ...poles.map(({ prop }) => prop),
    ...clusters.map(({ kind }) => kind),
  ]),
);

it.each([...SCATTERED])('a %s fills its collider and no more, as high as a body reaches', (kind) => {
  const { isMast, height } = QUIET.props.get(kind);
  const prop = { kind, x: 0, y: 0, z: 0, radius: 1.2, height: isMast ? height : 1.5 };
  const arena = { ...createFlatArena(60), props: [prop] };
  const writer = MeshWriter.begin();
  buildProps({
    ...designScenery(QUIET, arena, 'opening-act'),
    arena,
    random: createRandom(kind),
    writer,
  });
  const places = placesOf(writer.toMeshes().find(({ look }) => look === 'dressing'));
  expect(Math.max(...places.filter(({ y }) => y < 5).map(({ x, z }) => length2(x, z)))).toBeCloseTo(prop.radius, 1);
  if (!isMast) expect(Math.max(...places.map(({ y }) => y))).toBeCloseTo(prop.height, 1);
});

it('stops at a bound, however much a prop asks for, and still shows every collider', () => {
  const part = { shape: 'sphere', radius: 1, sides: 48, mirror: true, repeat: { count: 72 }, spins: true };
  const spin = { about: [0, 0, 0], turnsPerMinute: 1 };
  const heavy = propSchema.parse({ id: 'heavy', spin, parts: Array(64).fill(part) });
  const props = Array.from({ length: 30 }, (_, x) => ({ kind: 'heavy', x, y: 0, z: 0, radius: 1, height: 2 }));
  const arena = { ...createFlatArena(60), props };
  const writer = MeshWriter.begin();
  buildProps({
    ...designScenery(QUIET, arena, 'opening-act'),
    props: { heavy },
    arena,
    random: createRandom('heavy'),
    writer,
  });
  const meshes = writer.toMeshes();
  expect(meshes.reduce((sum, { attributes }) => sum + attributes.position.length / 3, 0)).toBeLessThan(310_000);
  expect(placesOf(meshes[0]).some(({ x }) => x > 29)).toBe(true);
});

it('an Act keeps its light and its sky in a venue, whose ground is the same in every Act', () => {
  const arena = { ...createFlatArena(60), venue: 'ice-palace' };
  const [first, last] = ['opening-act', 'grand-finale'].map((id) => designScenery(QUIET, arena, id).mood);
  const { light, sky, air } = QUIET.moods.get('grand-finale');
  expect(last).toMatchObject({
    light: { key: light.key },
    sky,
    air: { fireworks: air.fireworks },
    ground: first.ground,
  });
  expect(last.ground.pattern).toBe('snow');
  expect(last.light.haze).not.toBe(first.light.haze);
});

describe('a colour that means something', () => {
  const { enemyViolet, enemyMagenta, dangerRed, xpCyan, gold, healingGreen } = PALETTE;
  /** Near one of them in hue, and vivid enough to be taken for it. */
  const isReserved = (hex) => {
    const { h, s, l } = new Color(hex).getHSL({}, SRGBColorSpace);
    const chroma = s * (1 - Math.abs(2 * l - 1));
    return [enemyViolet, enemyMagenta, dangerRed, xpCyan, gold, healingGreen].some((reserved) => {
      const apart = Math.abs(new Color(reserved).getHSL({}, SRGBColorSpace).h - h);
      return Math.min(apart, 1 - apart) * 360 < 25 && chroma > 0.36;
    });
  };

  it('is told from a muted one', () => {
    expect(['#a81e2c', '#f5b83d', '#1f8f94', '#6c5040'].map(isReserved)).toEqual([true, true, true, false]);
  });

  it.each(QUIET.grounds.list)('is nowhere on $id', ({ look }) => {
    expect([...look.colours, look.edge].filter(isReserved)).toEqual([]);
  });

  const decors = QUIET.shells.list.flatMap(({ id, decor: { ground } }) => (ground ? { id, ground } : []));
  it.each([...QUIET.moods.list, ...decors])('is nowhere on the ground of $id', ({ ground }) => {
    const { sawdust, ring, paint, chalk, carpet, tiers } = ground;
    const colours = [sawdust, ...ring, ...paint, chalk, carpet, ...tiers.flatMap(({ deck }) => deck)];
    expect(colours.filter(isReserved)).toEqual([]);
  });
});

it('joins the sides of a platform into four edges', () => {
  const edges = findEdges(raise(createFlatArena(40), [0, 0, 10, 6], 3));
  expect(edges.map(({ length }) => length).sort((a, b) => a - b)).toEqual([6, 6, 10, 10]);
});

it('bakes a shadow that falls away from the key light, as long as the light is low', () => {
  const arena = raise(createFlatArena(40), [0, -20, 10, 20], 6);
  const map = bakeLightMap(arena, { x: Math.SQRT1_2, y: Math.SQRT1_2, z: 0 }, []);
  const shadowAt = (x) => {
    const column = Math.floor((x / (arena.cellsPerSide * CELL_SIZE) + 0.5) * LIGHT_MAP_SIZE);
    return Math.round((map[((LIGHT_MAP_SIZE * LIGHT_MAP_SIZE) / 2 + column) * 4] / 255) * MAX_SHADOW_HEIGHT);
  };
  expect([-7, -4, -1, 5, 11].map(shadowAt)).toEqual([0, 2, 5, 6, 0]);
});
