import { PALETTE } from '../../../core/palette';
import type { Point3 } from '../../../core/vectors';
import { glslColour } from '../../shading/glsl';
import type { Shading } from '../../shading/shading';
import { createQuad, InstancedDraw } from './instanced-draw';

const CAPACITY = 512;

/** Twisted ropes between two places, in one draw call. A far one keeps the width of a pixel. */
export class Ropes extends InstancedDraw {
  constructor(shading: Shading) {
    const material = shading.createMaterial({
      name: 'hanging ropes',
      isLit: false,
      vertexHeader: 'attribute vec4 aFrom, aTo; varying vec2 vRope;',
      vertexWorld: /* glsl */ `
float along = 0.5 + 0.5 * position.y;
worldPosition = mix(aFrom.xyz, aTo.xyz, along);
vec3 toEye = uEye - worldPosition;
worldPosition += normalize(cross(aTo.xyz - aFrom.xyz, toEye)) * position.x * max(aFrom.w, 0.6 * length(toEye) / uViewport.y);
vRope = vec2(position.x, along * distance(aFrom.xyz, aTo.xyz) / aFrom.w);`,
      fragmentHeader: 'varying vec2 vRope;',
      fragmentSurface: /* glsl */ `
float twist = vRope.y * 0.7 + vRope.x;
float strand = clamp(0.5 + safeSin(twist) / (fwidth(twist) * 2.0 + 0.1), 0.0, 1.0);
if (distance(vWorldPosition, uEye) < 3.0) discard;
albedo = mix(${glslColour(PALETTE.gold)}, ${glslColour(PALETTE.cream)}, strand) * (1.0 - 0.6 * vRope.x * vRope.x);`,
    });
    super(createQuad(), material, ['aFrom', 'aTo'], CAPACITY);
  }

  add(from: Point3, to: Point3, radius: number): void {
    if (this.count === this.capacity) return;
    const { values } = this;
    let at = this.count++ * this.stride;
    values[at++] = from.x;
    values[at++] = from.y;
    values[at++] = from.z;
    values[at++] = radius;
    values[at++] = to.x;
    values[at++] = to.y;
    values[at] = to.z;
  }
}
