import { PALETTE } from '../../../core/palette';
import { POOL_CAPS } from '../../../sim/read';
import { glslColour } from '../../shading/glsl';
import type { Shading } from '../../shading/shading';
import { createQuad, InstancedDraw } from './instanced-draw';

/** Every enemy and reward, and a few hundred more for launchers and Performers. */
const CAPACITY = POOL_CAPS.Enemy + 2 * POOL_CAPS.Interactable;

/** What lies on the floor under one body. */
export class FloorSpot {
  x = 0;
  y = 0;
  z = 0;
  radius = 1;
  /** Each from 0 to 1. */
  shadow = 1;
  landingRing = 0;
  goldRing = 0;
  /** It lies at `y` itself, which may be the top of a prop, and not on the ground below. */
  isAtOwnHeight = false;
}

/** Blob shadows and rings, in one draw call. */
export class FloorSpots extends InstancedDraw {
  constructor(shading: Shading) {
    const material = shading.createMaterial({
      name: 'floor spots',
      blend: 'alpha',
      isLit: false,
      vertexHeader: 'attribute vec4 aSpot, aStyle; varying vec4 vStyle; varying vec2 vAcross;',
      vertexWorld: /* glsl */ `
vec4 plane = groundPlane(aSpot.xz);
float above = max(aSpot.y - plane.x, 0.0);
float onProp = aStyle.w * step(0.1, above);
vAcross = vec2(position.x, -position.y);
vec2 offset = vAcross * aSpot.w;
worldPosition = vec3(aSpot.x + offset.x, mix(plane.x + dot(plane.yz, offset), aSpot.y, onProp) + 0.04, aSpot.z + offset.y);
vStyle = vec4(aStyle.x * max(aStyle.w, fadeOut(0.5, 4.0, above)), aStyle.yz, onProp);`,
      fragmentHeader: 'varying vec4 vStyle; varying vec2 vAcross;',
      fragmentSurface: /* glsl */ `
float from = length(vAcross);
float isSupported = max(vStyle.w, step(vWorldPosition.y - 0.35, groundHeight(vWorldPosition.xz)));
float band = smoothstep(0.82, 0.86, from) * fadeOut(0.95, 0.99, from);
float dashes = smoothstep(-0.5, -0.2, safeSin(atan(vAcross.x, vAcross.y + 1e-5) * 12.0 - uSeconds * 4.0));
float gold = vStyle.z * mix(0.45 * smoothstep(0.4, 0.9, from) * fadeOut(0.9, 0.99, from), 1.0, band * dashes);
float light = max(band * vStyle.y, gold);
float shade = 0.5 * vStyle.x * fadeOut(0.6, 0.95, from) * (1.0 - light);
alpha = (light + shade) * isSupported;
vec3 lightColour = vStyle.z > 0.0 ? 1.3 * ${glslColour(PALETTE.gold)} : ${glslColour(PALETTE.cream)};
albedo = mix(${glslColour(PALETTE.ink)}, lightColour, light / (light + shade + 1e-4));`,
    });
    super(createQuad(), material, ['aSpot', 'aStyle'], CAPACITY);
    this.mesh.renderOrder = -30;
  }

  add(spot: FloorSpot): void {
    if (this.count === this.capacity) return;
    const { values } = this;
    let at = this.count++ * this.stride;
    values[at++] = spot.x;
    values[at++] = spot.y;
    values[at++] = spot.z;
    values[at++] = spot.radius;
    values[at++] = spot.shadow;
    values[at++] = spot.landingRing;
    values[at++] = spot.goldRing;
    values[at] = spot.isAtOwnHeight ? 1 : 0;
  }
}
