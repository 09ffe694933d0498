import { PALETTE } from '../../../core/palette';
import { MAX_PLAYERS, POOL_CAPS } from '../../../sim/read';
import { glslColour } from '../../shading/glsl';
import type { Shading } from '../../shading/shading';
import { createQuad, InstancedDraw } from './instanced-draw';

/** Of a body's radius: how far out its stilts stand, and how far into it they reach. */
export const STILT_SHARE = 0.5;

/** A striding pair of striped poles under each body, as one flat picture that faces the lens. */
export class Stilts extends InstancedDraw {
  constructor(shading: Shading) {
    const material = shading.createMaterial({
      name: 'stilts',
      rim: 0,
      vertexHeader: 'attribute vec4 aPlace, aPair; varying vec4 vPair;',
      vertexWorld: /* glsl */ `
vec2 toEye = normalize(uEye.xz - aPlace.xz + 1e-4);
float up = 0.5 + 0.5 * position.y;
worldPosition = aPlace.xyz + vec3(toEye.y, 0.0, -toEye.x) * position.x * 2.0 * aPair.x + vec3(0.0, up * aPlace.w, 0.0);
worldNormal = vec3(toEye.x, 0.8, toEye.y);
// The stride follows the place, so that a body that stands still has still legs.
vPair = vec4(2.0 * position.x, up, safeSin(dot(aPlace.xz, vec2(2.3, 1.9))), up * aPlace.w);`,
      fragmentHeader: 'varying vec4 vPair;',
      fragmentSurface: /* glsl */ `
float swing = vPair.z * (1.0 - vPair.y) * 0.9;
float fromPole = min(abs(vPair.x - 0.75 - swing), abs(vPair.x + 0.75 + 0.6 * swing));
if (fromPole > 0.3) discard;
albedo = mix(${glslColour(PALETTE.cream)}, ${glslColour(PALETTE.ringBlue)}, step(0.5, fract(vPair.w * 2.0)));
albedo *= 1.0 - 0.85 * step(0.2, fromPole);`,
    });
    super(createQuad(), material, ['aPlace', 'aPair'], POOL_CAPS.Enemy + MAX_PLAYERS);
  }

  /** The place is that of their feet, and `spread` about half the distance between them. */
  add(x: number, y: number, z: number, height: number, spread: number): void {
    const { values } = this;
    let at = this.count++ * this.stride;
    values[at++] = x;
    values[at++] = y;
    values[at++] = z;
    values[at++] = height;
    values[at] = spread;
  }
}
