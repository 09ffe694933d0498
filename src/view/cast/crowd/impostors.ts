// Distant bodies of every kind as lit pictures, in one draw call.
import { Color, DataArrayTexture, LinearFilter, LinearMipmapLinearFilter } from 'three';
import type { Model } from '../../../content/schemas/model';
import { POOL_CAPS } from '../../../sim/ecs/entities';
import type { MeshData } from '../models/mesh-builder';
import { IMPOSTOR_WASH_GLSL } from './ailment-tints';
import { Easel, frameOf, PORTRAIT_PIXELS, PORTRAIT_VIEWS, STRIP_BYTES } from './portraits';
import { createPoseTexture } from '../drawing/figure-batch';
import { CROWD_GLSL, SELF_LIGHT } from '../drawing/crowd-shader';
import { createQuad, Instances } from '../drawing/instances';
import type { Studio } from '../drawing/studio';

export interface Sitter {
  model: Model;
  mesh: MeshData;
  strideSeconds: number;
}

/** For each strip: one tint and the centre's height; the other tint and half the side; strides a second. */
const NOTE_FLOATS = 12;

const VARYINGS = 'varying vec3 vPicture, vRight, vUp; varying float vFlash, vLight;';

const VERTEX_WORLD = /* glsl */ `
int strip = int(aBody.z);
vec4 first = texelFetch(uNotes, ivec2(0, strip), 0), second = texelFetch(uNotes, ivec2(1, strip), 0);
float seed = fract(aBody.z);
vec3 centre = aPlace.xyz + vec3(0.0, first.w * aPlace.w, 0.0);
centre.xz += towerSway(aPlace.xyz) * 1.25;
worldNormal = normalize(uEye - centre);
vec2 toEye = normalize(worldNormal.xz + 1e-5);
vRight = vec3(toEye.y, 0.0, -toEye.x);
vUp = cross(worldNormal, vRight);
float stride = safeSin((uClock * texelFetch(uNotes, ivec2(2, strip), 0).x + seed * 61.0) * FULL_TURN);
vec2 corner = position.xy + vec2(0.15 * stride * (position.y + 0.8), 0.13 * abs(stride));
worldPosition = centre + (vRight * corner.x + vUp * corner.y) * second.w * aPlace.w;
float turned = atan(dot(aBody.xy, vRight.xz), dot(aBody.xy, toEye) + 1e-5) / FULL_TURN;
float view = mod(floor(turned * ${PORTRAIT_VIEWS}.0 + 0.5), ${PORTRAIT_VIEWS}.0);
vPicture = vec3((view + 0.5 + 0.5 * position.x) / ${PORTRAIT_VIEWS}.0, 0.5 + 0.5 * position.y, strip);
vFlash = aBody.w;
vLight = crowdLight(aPlace.xyz, 0.74 + 0.55 * position.y);
tint = mix(first.rgb, second.rgb, seed);`;

const FRAGMENT_SURFACE = /* glsl */ `
vec4 picture = texture(uColours, vPicture, -0.5);
vec4 finish = texture(uSurfaces, vPicture, -0.5) / max(picture.a, 0.01);
if (picture.a < 0.45) discard;
albedo = picture.rgb / picture.a;
albedo *= albedo * mix(vec3(1.0), vTint, finish.z) * mix(vLight, 1.0, smoothstep(0.02, 0.12, finish.w));
vec2 slope = finish.xy * 2.0 - 1.0;
surfaceNormal = normalize(vRight * slope.x + vUp * slope.y + surfaceNormal * sqrt(max(1.0 - dot(slope, slope), 0.02)));
emissive = albedo * (${SELF_LIGHT} + 1.5 * finish.w);`;

function createStrips(bytes: Uint8Array): DataArrayTexture {
  const width = PORTRAIT_PIXELS * PORTRAIT_VIEWS;
  const texture = new DataArrayTexture(bytes, width, PORTRAIT_PIXELS, bytes.length / STRIP_BYTES);
  texture.generateMipmaps = true;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

/**
 * Each sitter takes one strip for each of its looks, in order.
 * An instance is its feet and scale; then its facing, its strip plus its seed, and its flash and ailment.
 */
export function* buildImpostors(studio: Studio, sitters: readonly Sitter[]): Generator<void, Instances> {
  const stripCount = Math.max(
    1,
    sitters.reduce((sum, { model }) => sum + model.looks, 0),
  );
  const [colours, surfaces] = [0, 1].map(() => new Uint8Array(stripCount * STRIP_BYTES));
  const notes = new Float32Array(stripCount * NOTE_FLOATS);
  let strip = 0;
  for (const { model, mesh, strideSeconds } of sitters) {
    const frame = frameOf(mesh);
    const easel = new Easel(mesh, model.eye, frame);
    const [first, second] = model.tints.map((tint) => new Color(tint));
    for (let look = 0; look < model.looks; look++, strip++) {
      const start = strip * STRIP_BYTES;
      notes.set([...first, frame.centreY, ...second, frame.halfSide, 1 / strideSeconds], strip * NOTE_FLOATS);
      yield* easel.draw(look, { colours: colours.subarray(start), surfaces: surfaces.subarray(start) });
    }
  }
  const material = studio.shading.createMaterial({
    name: 'impostors',
    uniforms: {
      ...studio.uniforms,
      uNotes: { value: createPoseTexture(notes, NOTE_FLOATS) },
      uColours: { value: createStrips(colours) },
      uSurfaces: { value: createStrips(surfaces) },
    },
    vertexHeader: `${CROWD_GLSL} ${VARYINGS} attribute vec4 aPlace, aBody; uniform highp sampler2D uNotes;`,
    vertexWorld: VERTEX_WORLD,
    fragmentHeader: `${VARYINGS} uniform mediump sampler2DArray uColours, uSurfaces; ${IMPOSTOR_WASH_GLSL}`,
    fragmentSurface: FRAGMENT_SURFACE,
    fragmentLit: 'colour = washed(colour, vFlash);',
  });
  return studio.enrol(new Instances(createQuad(), material, ['aPlace', 'aBody'], POOL_CAPS.Enemy));
}
