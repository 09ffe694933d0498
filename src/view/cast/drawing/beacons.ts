import type { Color } from 'three';
import type { Point3 } from '../../../core/vectors';
import { POOL_CAPS } from '../../../sim/read';
import type { Shading } from '../../shading/shading';
import { createQuad, InstancedDraw } from './instanced-draw';

export interface Beam {
  colour: Color;
  height: number;
  radius: number;
  isSeenThroughScenery: boolean;
}

/** Shafts of light over rewards and under trapezes, in one draw call. They widen with distance, and thin away close up. */
export class Beacons extends InstancedDraw {
  constructor(shading: Shading) {
    const material = shading.createMaterial({
      name: 'beacons',
      blend: 'glow',
      isLit: false,
      isFogged: false,
      vertexHeader: 'attribute vec4 aBase, aLight, aShape; varying vec4 vBeam;',
      vertexWorld: /* glsl */ `
vec2 toEye = uEye.xz - aBase.xz;
float away = length(toEye) + 0.001;
float up = 0.5 + 0.5 * position.y;
float halfWidth = max(aBase.w, away * mix(0.012, 0.022, aShape.y));
worldPosition = aBase.xyz + vec3(toEye.y, 0.0, -toEye.x) / away * position.x * halfWidth;
worldPosition.y += up * aShape.x;
tint = aLight.rgb;
float presence = aShape.y > 0.0 ? 0.7 * smoothstep(16.0, 34.0, away) : mix(0.25 + 0.3 * aShape.z, 0.85, smoothstep(8.0, 34.0, away));
presence *= smoothstep(3.0, 8.0, away);
vBeam = vec4(position.x, up * (1.0 - 0.3 * aShape.z), aLight.a * presence, up * aShape.x);`,
      vertexClip: 'if (aShape.y > 0.0) gl_Position.z = -0.999 * gl_Position.w;',
      fragmentHeader: 'varying vec4 vBeam;',
      fragmentSurface: /* glsl */ `
float core = 1.0 - abs(vBeam.x);
float ripple = 0.88 + 0.12 * safeSin(vBeam.w * 1.6 - uSeconds * 5.0);
alpha = vBeam.z * core * core * (3.0 - 2.0 * core) * (1.0 - vBeam.y) * smoothstep(0.0, 0.5, vBeam.w) * ripple;
albedo *= 1.0 + core * core * core;
cover = 0.45;`,
    });
    super(createQuad(), material, ['aBase', 'aLight', 'aShape'], POOL_CAPS.Interactable * 2);
    this.mesh.renderOrder = 2;
  }

  /** One that is steady stays bright close up and to its top, to point at something overhead. */
  add(base: Point3, beam: Beam, strength: number, isSteady: boolean): void {
    // A second, fainter copy ignores depth.
    for (let copy = 0; copy <= Number(beam.isSeenThroughScenery) && this.count < this.capacity; copy++) {
      const { values } = this;
      let at = this.count++ * this.stride;
      values[at++] = base.x;
      values[at++] = base.y;
      values[at++] = base.z;
      values[at++] = beam.radius;
      values[at++] = beam.colour.r;
      values[at++] = beam.colour.g;
      values[at++] = beam.colour.b;
      values[at++] = strength;
      values[at++] = beam.height;
      values[at++] = copy;
      values[at] = Number(isSteady);
    }
  }
}
