import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { modelSchema } from '../../src/content/schemas/model';
import { motionSchema } from '../../src/content/schemas/motion';
import {
  ImpostorBaker,
  frameOf,
  IMPOSTOR_PIXELS,
  IMPOSTOR_VIEWS,
  STRIP_BYTES,
} from '../../src/view/cast/crowd/impostor-baker';
import { resolveClips, sampleKeys } from '../../src/view/cast/models/clips';
import { buildMesh, DETAILS, VERTEX_FLOATS } from '../../src/view/cast/models/mesh-builder';
import { createRig } from '../../src/view/cast/models/rig';
import { buildSkeleton } from '../../src/view/cast/models/skeleton';
import { BONE_FLOATS, SkeletonPose } from '../../src/view/cast/models/skeleton-pose';
import { SHIPPED } from '../support/content';
import { finish } from './finish';

const modelOf = (joints, more = {}) =>
  modelSchema.parse({ id: 'toy', height: 2, radius: 1, motion: 'none', joints, ...more });
const meshOf = (model, detail = DETAILS.showpiece) => finish(buildMesh(model, buildSkeleton(model), detail));

/** Positive when the triangles face outward. */
function volumeOf({ vertices }, indices) {
  const corner = (at) => new Vector3().fromArray(vertices, indices[at] * VERTEX_FLOATS);
  let volume = 0;
  for (let at = 0; at < indices.length; at += 3) volume += corner(at).dot(corner(at + 1).cross(corner(at + 2))) / 6;
  return volume;
}

describe('shapes', () => {
  const points = (...flat) => flat.flatMap((x, index) => (index % 2 === 0 ? [[x, flat[index + 1]]] : []));
  test.each([
    [{ shape: 'sphere', radius: 1 }, (4 / 3) * Math.PI],
    [{ shape: 'cylinder', radius: 1, topRadius: 0, height: 3 }, Math.PI],
    [{ shape: 'capsule', from: [0, 0, 0], to: [0, 0, 2], radius: 1 }, (10 / 3) * Math.PI],
    [{ shape: 'torus', radius: 2, thickness: 0.5 }, Math.PI ** 2],
    [{ shape: 'lathe', profile: points(0, 0, 1, 0, 1, 2, 0, 2) }, 2 * Math.PI],
    [{ shape: 'box', size: [1, 2, 3] }, 6],
    [{ shape: 'extrusion', outline: points(0, 0, 0, 2, 2, 0), depth: 1 }, 2],
    [{ shape: 'star', radius: 1, points: 4 }, Math.SQRT2 * 0.2],
  ])('%o and its mirror image are closed and face outward; their outlines face inward', (shape, volume) => {
    const part = { ...shape, paint: 'gold', at: [5, 1, 0], turn: [10, 20, 30], mirror: true };
    const mesh = meshOf(modelOf([{ role: 'root', parts: [part] }]));
    expect(volumeOf(mesh, mesh.indices.subarray(mesh.inkIndexCount)) / (2 * volume)).toBeCloseTo(1, 1);
    expect(volumeOf(mesh, mesh.indices.subarray(0, mesh.inkIndexCount)) / (2 * volume)).toBeCloseTo(-1, 1);
  });

  test('a repeat makes a row', () => {
    const part = { shape: 'box', size: [1, 1, 1], paint: 'gold', repeat: { count: 4, step: [0, 2, 0] } };
    expect(meshOf(modelOf([{ role: 'root', parts: [part] }])).bounds.max.y).toBe(6.5);
  });
});

describe('keys', () => {
  const keys = fc.array(fc.integer({ min: -90, max: 90 }), { minLength: 1, maxLength: 8 });
  test('are met exactly and never overshot, and a loop joins up', () => {
    const holds = (values, phase, loops) => {
      const value = sampleKeys(values, phase, loops);
      expect(value).toBeGreaterThanOrEqual(Math.min(...values) - 1e-9);
      expect(value).toBeLessThanOrEqual(Math.max(...values) + 1e-9);
      values.forEach((key, index) => expect(sampleKeys(values, 3 + index / values.length, true)).toBeCloseTo(key));
      expect(sampleKeys(values, 2, false)).toBe(values.at(-1));
    };
    fc.assert(fc.property(keys, fc.double({ min: -3, max: 3, noNaN: true }), fc.boolean(), holds), { seed: 1 });
  });
});

describe('clips', () => {
  const walk = { seconds: 2, tracks: ['arm', 'leg'].map((role) => ({ role, roll: [90] })) };
  const motion = motionSchema.parse({ id: 'none', clips: { walk, idle: { tracks: [] } } });

  test("a model's tracks replace the motion's role by role, and a missing clip has a stand-in", () => {
    const model = modelOf([{ role: 'root' }], { clips: { walk: { tracks: [{ role: 'arm', yaw: [5] }] } } });
    const clips = resolveClips(model, motion);
    expect(clips.walk).toMatchObject({ seconds: 2, tracks: [{ role: 'leg' }, { role: 'arm', yaw: [5] }] });
    expect(clips.climb).toBe(clips.walk);
    expect(clips.bow).toBe(clips.idle);
  });

  test('a roll raises both arms outward, and what one hand holds goes with that hand alone', () => {
    const model = modelOf([
      { role: 'root' },
      { role: 'arm', at: [1, 2, 0], mirror: true },
      { role: 'prop', parent: 'arm', side: 'right', at: [-1, 1, 0] },
    ]);
    const bones = buildSkeleton(model);
    const [pose, rows] = [new SkeletonPose(bones, 2), new Float32Array(bones.length * BONE_FLOATS)];
    pose.add(resolveClips(model, motion).walk, 0, 1);
    pose.write(rows, 0);
    const posed = (bone, x, y) =>
      [0, 4]
        .map((row) => bone * BONE_FLOATS + row)
        .map((at) => Math.round(rows[at] * x + rows[at + 1] * y + rows[at + 3]));
    expect(bones).toHaveLength(4);
    expect(posed(1, 1, 1)).toEqual([2, 2]);
    expect(posed(3, -1, 1)).toEqual([-2, 2]);
  });
});

describe('the shipped models', () => {
  const seenFromAfar = [...SHIPPED.enemies.list, ...SHIPPED.rewards.list].map(({ model }) => SHIPPED.models.get(model));
  test.each(seenFromAfar)('$id has a sound light mesh, which reaches as far as its full one', (model) => {
    const [full, light] = [DETAILS.near, DETAILS.light].map((detail) => meshOf(model, detail));
    expect(full.vertices.every(Number.isFinite) && light.vertices.every(Number.isFinite)).toBe(true);
    expect(light.indices.length).toBeLessThan(full.indices.length);
    expect(light.bounds.max.y / full.bounds.max.y).toBeGreaterThan(0.8);
  });

  test.each(SHIPPED.performers.list)('$id has a clip of its own for everything that a Performer does', ({ model }) => {
    const { clips } = createRig(SHIPPED, model);
    const names = ['idle', 'walk', 'jump', 'fall', 'slide', 'flinch', 'work', 'bow', 'death', 'showOff'];
    expect(new Set(names.map((name) => clips[name])).size).toBe(names.length);
  });

  test.each([...SHIPPED.enemies.list, ...SHIPPED.elites.list])(
    "$id's impostor shows an eye in front and none behind, within its frame",
    (enemy) => {
      const model = SHIPPED.models.get(enemy.model);
      const mesh = meshOf(model, DETAILS.near);
      const strip = { colours: new Uint8Array(STRIP_BYTES), surfaces: new Uint8Array(STRIP_BYTES) };
      finish(new ImpostorBaker(mesh, model.eye, frameOf(mesh)).draw(0, strip));
      const whites = Array(IMPOSTOR_VIEWS).fill(0);
      let onBorder = 0;
      for (let texel = 0; texel < STRIP_BYTES / 4; texel++) {
        const [red, green, blue, cover] = strip.colours.subarray(texel * 4, texel * 4 + 4);
        const isTinted = strip.surfaces[texel * 4 + 2] > 0;
        if (!isTinted && red === 255 && green >= 248 && blue > 230)
          whites[Math.floor(texel / IMPOSTOR_PIXELS) % IMPOSTOR_VIEWS]++;
        if (cover > 0 && (texel % IMPOSTOR_PIXELS === 0 || texel < IMPOSTOR_PIXELS * IMPOSTOR_VIEWS)) onBorder++;
      }
      expect(whites[0]).toBeGreaterThan(5);
      expect(whites[IMPOSTOR_VIEWS / 2]).toBeLessThan(whites[0] / 4);
      expect(onBorder).toBe(0);
    },
  );
});
