// Distant bodies of every kind as lit pictures, in one draw call.
import { Color, DataArrayTexture, type IUniform, LinearFilter, LinearMipmapLinearFilter, type Texture } from 'three';
import type { Model } from '../../../content/schemas/model';
import { POOL_CAPS } from '../../../sim/read';
import { CROWD_GLSL, SELF_LIGHT } from '../drawing/crowd-shader';
import { createQuad, InstancedDraw } from '../drawing/instanced-draw';
import { createPoseTexture } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import type { MeshData } from '../models/mesh-builder';
import { frameOf, IMPOSTOR_PIXELS, IMPOSTOR_VIEWS, ImpostorBaker, STRIP_BYTES } from './impostor-baker';

/** By a body's ailment: none, slow, burn, stun. The warm two are brighter than white, or violet would muddy them. */
export const AILMENT_COLOURS = [
  new Color('#ffffff'),
  new Color('#9cc8ff'),
  new Color('#ff7a10').multiplyScalar(2.2),
  new Color('#ffe23c').multiplyScalar(2.2),
];
/** The share by which that colour covers it. A whole crowd can burn at once, and must still look like the crowd. */
export const AILMENT_WASH = 0.07;

/** An impostor has one number for both: its flash, plus this for each step in AILMENT_COLOURS. */
export const AILMENT_STEP = 2;

const glslColours = AILMENT_COLOURS.map(({ r, g, b }) => `vec3(${r.toFixed(3)}, ${g.toFixed(3)}, ${b.toFixed(3)})`);

const IMPOSTOR_WASH_GLSL = /* glsl */ `
vec3 washed(vec3 colour, float marks) {
  const vec3 AILMENTS[${glslColours.length}] = vec3[](${glslColours.join(', ')});
  int ailment = int(marks / ${AILMENT_STEP}.0 + 0.01);
  colour = mix(colour, AILMENTS[ailment], ailment > 0 ? ${AILMENT_WASH} : 0.0);
  return mix(colour, vec3(1.0), max(0.0, marks - ${AILMENT_STEP}.0 * float(ailment)));
}`;

/** One strip for each of a model's looks, end to end. */
export interface Strips {
  colours: Uint8Array;
  surfaces: Uint8Array;
  info: Float32Array;
}

export interface ImpostorSource {
  strips: Strips;
  /** Set by `Impostors.setSources`. */
  firstStrip: number;
}

/** For each strip: one tint and the centre's height; the other tint and half the side; strides a second. */
const STRIP_INFO_FLOATS = 12;

const VARYINGS = 'varying vec3 vPicture, vRight, vUp; varying float vFlash, vLight;';

const VERTEX_WORLD = /* glsl */ `
int strip = int(aBody.z);
vec4 first = texelFetch(uStripInfo, ivec2(0, strip), 0), second = texelFetch(uStripInfo, ivec2(1, strip), 0);
float seed = fract(aBody.z);
vec3 centre = aPlace.xyz + vec3(0.0, first.w * aPlace.w, 0.0);
centre.xz += towerSway(aPlace.xyz) * 1.25;
worldNormal = normalize(uEye - centre);
vec2 toEye = normalize(worldNormal.xz + 1e-5);
vRight = vec3(toEye.y, 0.0, -toEye.x);
vUp = cross(worldNormal, vRight);
float stride = safeSin((uClock * texelFetch(uStripInfo, ivec2(2, strip), 0).x + seed * 61.0) * FULL_TURN);
vec2 corner = position.xy + vec2(0.15 * stride * (position.y + 0.8), 0.13 * abs(stride));
worldPosition = centre + (vRight * corner.x + vUp * corner.y) * second.w * aPlace.w;
float turned = atan(dot(aBody.xy, vRight.xz), dot(aBody.xy, toEye) + 1e-5) / FULL_TURN;
float view = mod(floor(turned * ${IMPOSTOR_VIEWS}.0 + 0.5), ${IMPOSTOR_VIEWS}.0);
vPicture = vec3((view + 0.5 + 0.5 * position.x) / ${IMPOSTOR_VIEWS}.0, 0.5 + 0.5 * position.y, strip);
vFlash = aBody.w;
vLight = crowdLight(aPlace.xyz, 0.74 + 0.55 * position.y);
tint = mix(first.rgb, second.rgb, seed);`;

const FRAGMENT_SURFACE = /* glsl */ `
vec4 picture = texture(uColours, vPicture, -0.5);
vec4 finish = texture(uSurfaces, vPicture, -0.5) / max(picture.a, 0.01);
if (picture.a < 0.45) discard;
albedo = picture.rgb / picture.a;
albedo *= albedo * mix(vec3(1.0), vTint, finish.z) * mix(vLight, 1.0, smoothstep(0.02, 0.12, finish.w));
selfLit = smoothstep(0.02, 0.12, finish.w);
vec2 slope = finish.xy * 2.0 - 1.0;
surfaceNormal = normalize(vRight * slope.x + vUp * slope.y + surfaceNormal * sqrt(max(1.0 - dot(slope, slope), 0.02)));
emissive = albedo * (${SELF_LIGHT} + 1.5 * finish.w);`;

function createStripTexture(bytes: Uint8Array): DataArrayTexture {
  const width = IMPOSTOR_PIXELS * IMPOSTOR_VIEWS;
  const texture = new DataArrayTexture(bytes, width, IMPOSTOR_PIXELS, bytes.length / STRIP_BYTES);
  texture.generateMipmaps = true;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

function createStrips(count: number): Strips {
  const [colours, surfaces] = [0, 1].map(() => new Uint8Array(count * STRIP_BYTES));
  return { colours, surfaces, info: new Float32Array(count * STRIP_INFO_FLOATS) };
}

export function* bakeStrips(model: Model, mesh: MeshData, strideSeconds: number): Generator<void, Strips> {
  const { colours, surfaces, info } = createStrips(model.looks);
  const frame = frameOf(mesh);
  const baker = new ImpostorBaker(mesh, model.eye, frame);
  const [first, second] = model.tints.map((tint) => new Color(tint));
  for (let look = 0; look < model.looks; look++) {
    const start = look * STRIP_BYTES;
    info.set([...first, frame.centreY, ...second, frame.halfSide, 1 / strideSeconds], look * STRIP_INFO_FLOATS);
    yield* baker.draw(look, { colours: colours.subarray(start), surfaces: surfaces.subarray(start) });
  }
  return { colours, surfaces, info };
}

/** The one draw call of all impostors, and the textures that hold every source's strips. */
export class Impostors {
  /** An instance is its feet and scale; then its facing, its strip plus its seed, and its flash and ailment. */
  readonly draw: InstancedDraw;
  private readonly uniforms: Record<'uStripInfo' | 'uColours' | 'uSurfaces', IUniform<Texture | null>> = {
    uStripInfo: { value: null },
    uColours: { value: null },
    uSurfaces: { value: null },
  };
  private sources: readonly ImpostorSource[] | undefined;

  constructor(batches: ModelBatches) {
    const material = batches.shading.createMaterial({
      name: 'impostors',
      subject: 'crowd',
      uniforms: this.uniforms,
      vertexHeader: `${CROWD_GLSL} ${VARYINGS} attribute vec4 aPlace, aBody; uniform highp sampler2D uStripInfo;`,
      vertexWorld: VERTEX_WORLD,
      fragmentHeader: `${VARYINGS} uniform mediump sampler2DArray uColours, uSurfaces; ${IMPOSTOR_WASH_GLSL}`,
      fragmentSurface: FRAGMENT_SURFACE,
      fragmentLit: 'colour = washed(colour, vFlash);',
    });
    this.draw = batches.add(new InstancedDraw(createQuad(), material, ['aPlace', 'aBody'], POOL_CAPS.Enemy));
  }

  /** Unless they are the same as before, the textures are made again. */
  setSources(sources: readonly ImpostorSource[]): void {
    if (this.sources?.length === sources.length && this.sources.every((each, at) => each === sources[at])) return;
    this.sources = sources;
    let stripCount = 0;
    for (const source of sources) {
      source.firstStrip = stripCount;
      stripCount += source.strips.colours.length / STRIP_BYTES;
    }
    const all = createStrips(Math.max(1, stripCount));
    for (const { strips, firstStrip } of sources) {
      all.info.set(strips.info, firstStrip * STRIP_INFO_FLOATS);
      for (const key of ['colours', 'surfaces'] as const) {
        const start = firstStrip * STRIP_BYTES;
        all[key].set(strips[key], start);
        // The source gives up its own copy.
        strips[key] = all[key].subarray(start, start + strips[key].length);
      }
    }
    const { uStripInfo, uColours, uSurfaces } = this.uniforms;
    for (const { value } of [uStripInfo, uColours, uSurfaces]) value?.dispose();
    uStripInfo.value = createPoseTexture(all.info, STRIP_INFO_FLOATS);
    uColours.value = createStripTexture(all.colours);
    uSurfaces.value = createStripTexture(all.surfaces);
  }
}
