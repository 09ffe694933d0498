import { Color, type ShaderMaterial, Vector3 } from 'three';
import { PALETTE } from '../../../core/palette';
import { glslColour } from '../../shading/glsl';
import type { Shading } from '../../shading/shading';
import { type Atlas, ATLAS_GLSL } from '../atlas/atlas';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM, type Priority, putColour, putVector } from '../pools/instance-pool';
import { PAINT_GLSL, SHOW_BRIGHT_PAINT } from './glsl';

/** In place of an atlas cell. */
export const BAR = -1;

/** A picture pinned to a place in the world. Offsets and sizes are shares of the window's height. */
export class Badge {
  readonly anchor = new Vector3();
  cell = 0;
  offsetX = 0;
  offsetY = 0;
  width = 0;
  height = 0;
  colour = new Color();
  opacity = 1;
  /** For a bar: the share that is full, and the share that was full a moment ago. */
  fullShare = 0;
  lateShare = 0;
}

/** Digits, bars and pointers, over everything else and at a size that can be read at any distance. */
export class Overlay {
  readonly batch: EffectBatch;

  constructor(shading: Shading, atlas: Atlas) {
    this.batch = new EffectBatch({
      capacity: CAPS.overlay,
      attributes: ['aAnchor', 'aBox', 'aColour', 'aBar'],
      material: createMaterial(shading, atlas),
      renderOrder: RENDER_ORDER.overlay,
    });
  }

  show(badge: Badge, priority: Priority): void {
    const at = this.batch.claim(priority);
    if (at === NO_ROOM) return;
    const { values } = this.batch;
    putVector(values, at, badge.anchor);
    values[at + 3] = badge.cell;
    values[at + 4] = badge.offsetX;
    values[at + 5] = badge.offsetY;
    values[at + 6] = badge.width;
    values[at + 7] = badge.height;
    putColour(values, at + 8, badge.colour);
    values[at + 11] = badge.opacity;
    values[at + 12] = badge.fullShare;
    values[at + 13] = badge.lateShare;
  }
}

const VARYINGS = 'varying vec2 vPlace; varying vec4 vBadge; varying float vAspect;';

function createMaterial(shading: Shading, atlas: Atlas): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects overlay',
    subject: 'effect',
    isLit: false,
    isFogged: false,
    blend: 'glow',
    depthTest: false,
    uniforms: { uAtlas: atlas.uniform },
    vertexHeader: `attribute vec4 aAnchor, aBox, aColour, aBar; ${VARYINGS}`,
    vertexLocal: /* glsl */ `
      localPosition = aAnchor.xyz;
      tint = aColour.rgb;
      vPlace = position.xy;
      vBadge = vec4(aAnchor.w, aColour.a, aBar.xy);
      vAspect = aBox.z / aBox.w;`,
    vertexClip: /* glsl */ `
      vec2 offset = 2.0 * aBox.xy + position.xy * aBox.zw;
      gl_Position.xy += offset * vec2(uViewport.y / uViewport.x, 1.0) * gl_Position.w;`,
    fragmentHeader: VARYINGS + PAINT_GLSL + ATLAS_GLSL,
    fragmentSurface: /* glsl */ `
      vec4 paint = atlasPaint(max(vBadge.x, 0.0), vPlace, vTint);
      float pixel = fwidth(vPlace.y);
      if (vBadge.x < 0.0) {
        float x = vPlace.x * vAspect;
        float capsule = length(vec2(max(abs(x) - vAspect + 1.0, 0.0), vPlace.y)) - 1.0;
        float inner = inside(capsule + 0.42, pixel);
        vec2 ends = (2.0 * vBadge.zw - 1.0) * (vAspect - 0.42);
        paint = over(vec4(0.0), INK, inside(capsule + 0.5 * pixel, pixel));
        paint = over(paint, ${glslColour(PALETTE.haze)} * 3.0, inner);
        paint = over(paint, ${glslColour(PALETTE.cream)}, inner * inside(x - ends.y, pixel));
        paint = over(paint, vTint + 0.15 * step(0.1, vPlace.y), inner * inside(x - ends.x, pixel));
      }
      alpha = vBadge.y;
      ${SHOW_BRIGHT_PAINT}`,
  });
}
