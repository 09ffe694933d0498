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
import { CELL_SIZE } from '../../src/core/ground-grid';
import { length2 } from '../../src/core/maths';
import { PALETTE } from '../../src/core/palette';
import { createRandom, nextBetween } from '../../src/core/random';
import { createFlatArena, groundHeightAt, PROP_KINDS } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { MAX_SHADOW_HEIGHT } from '../../src/view/shading/glsl';
import { buildScenery } from '../../src/view/stage/build/build-scenery';
import { findEdges } from '../../src/view/stage/build/edges';
import { bakeLightMap } from '../../src/view/stage/build/light-map';
import { MeshWriter } from '../../src/view/stage/build/mesh-writer';
import { buildProps } from '../../src/view/stage/build/props';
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

describe.each(QUIET.config.run.acts.map((id, index) => [id, index]))('the scenery of %s', (id, actIndex) => {
  const arena = generateArena(QUIET, '2', actIndex);
  const { meshes } = buildScenery(arena, QUIET.moods.get(QUIET.acts.get(id).mood));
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

  it('keeps the cloth above the highest place of the camera', () => {
    const overhead = placesOf(still('cloth')).filter(({ x, z }) => length2(x, z) < arena.radius + STANDS_START);
    expect(Math.min(...overhead.map(({ y }) => y))).toBeGreaterThan(HEADROOM);
  });
});

it.each(PROP_KINDS)('a %s fills its collider and no more, as high as a body reaches', (kind) => {
  const prop = { kind, x: 0, y: 0, z: 0, radius: 1.2, height: kind === 'pole' ? 40 : 1.5 };
  const writer = MeshWriter.begin();
  buildProps({
    arena: { ...createFlatArena(60), props: [prop] },
    mood: QUIET.moods.list[0],
    random: createRandom(kind),
    writer,
  });
  const places = placesOf(writer.toMeshes().find(({ look }) => look === 'dressing'));
  expect(Math.max(...places.filter(({ y }) => y < 5).map(({ x, z }) => length2(x, z)))).toBeCloseTo(prop.radius, 1);
  if (kind !== 'pole') expect(Math.max(...places.map(({ y }) => y))).toBeCloseTo(prop.height, 1);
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

  it.each(QUIET.moods.list)('is nowhere on the ground of $id', ({ ground }) => {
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
