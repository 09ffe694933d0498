import { DoubleSide, type ShaderMaterial, Vector3 } from 'three';
import { type Stroke, STROKE_STYLES } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import type { Conditions } from '../conditions';
import type { Cue } from '../cue';
import { Batch } from '../pools/batch';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { NO_ROOM } from '../pools/instance-pool';
import { BILLBOARD_GLSL, glslEnum, PAINT_GLSL, SHOW_PAINT } from './glsl';

/** Where a ribbon has been laid up to. */
export class RibbonEnd {
  static readonly FLOATS = 7;
  readonly position = new Vector3();
  /** Zero at the start of a ribbon. */
  readonly direction = new Vector3();
  seconds = 0;

  load(rows: Float32Array, row: number): void {
    this.position.fromArray(rows, row * RibbonEnd.FLOATS);
    this.direction.fromArray(rows, row * RibbonEnd.FLOATS + 3);
    this.seconds = rows[row * RibbonEnd.FLOATS + 6];
  }

  store(rows: Float32Array, row: number): void {
    this.position.toArray(rows, row * RibbonEnd.FLOATS);
    this.direction.toArray(rows, row * RibbonEnd.FLOATS + 3);
    rows[row * RibbonEnd.FLOATS + 6] = this.seconds;
  }
}

/** Ribbons, streaks, beams and bolts: strips between two points, turned to face the camera. */
export class Strokes {
  readonly batch: Batch;

  constructor(
    shading: Shading,
    private readonly conditions: Conditions,
  ) {
    this.batch = new Batch({
      capacity: CAPS.strokes,
      attributes: ['aFrom', 'aTo', 'aJoint', 'aColour', 'aShape'],
      material: createMaterial(shading, conditions),
      renderOrder: RENDER_ORDER.strokes,
    });
  }

  /** From the cue's place to another, lasting the stroke's own time. Widths take the cue's scale. */
  draw(stroke: Stroke, cue: Cue, to: Vector3): void {
    this.write(stroke, cue, to, true);
  }

  /** The same, for this frame only. */
  show(stroke: Stroke, cue: Cue, to: Vector3): void {
    this.write(stroke, cue, to, false);
  }

  /** Continues a ribbon to the cue's place. A piece that is not kept only bridges the gap to a moving head. */
  extend(stroke: Stroke, cue: Cue, end: RibbonEnd, isKept: boolean): void {
    const at = this.write(stroke, cue, cue.position, isKept);
    if (at === NO_ROOM) return;
    end.position.toArray(this.batch.values, at);
    this.batch.values[at + 3] = end.seconds;
    end.direction.toArray(this.batch.values, at + 8);
  }

  private write(stroke: Stroke, cue: Cue, to: Vector3, isKept: boolean): number {
    const { conditions } = this;
    const opacity = stroke.opacity * cue.opacity * (stroke.isFlash ? conditions.flashes : 1);
    const at = opacity > 0 ? this.batch.claim(cue.priority) : NO_ROOM;
    if (at === NO_ROOM) return NO_ROOM;
    if (isKept) this.batch.keepUntil(conditions.now + cue.delaySeconds + stroke.seconds);
    const { values } = this.batch;
    cue.position.toArray(values, at);
    to.toArray(values, at + 4);
    values[at + 3] = values[at + 7] = conditions.now + cue.delaySeconds;
    values[at + 8] = values[at + 9] = values[at + 10] = 0;
    values[at + 11] = stroke.seconds;
    (stroke.colour ? conditions.colourOf(stroke.colour) : cue.colour).toArray(values, at + 12);
    values[at + 15] = opacity;
    values[at + 16] = stroke.width * cue.scale;
    values[at + 17] = stroke.endWidth * cue.scale;
    values[at + 18] = STROKE_STYLES.indexOf(stroke.style);
    // Things drawn afresh each frame share a seed, so that they hold still while play is paused.
    values[at + 19] = isKept ? conditions.dice.roll(1) : 0;
    return at;
  }
}

const SHARED = /* glsl */ `
  uniform float uNow;
  varying vec4 vStrip;       // u across, half the width, u along, age
  flat varying vec4 vStroke; // style, length, seed, opacity
  ${glslEnum('STYLE', STROKE_STYLES)}`;

function createMaterial(shading: Shading, conditions: Conditions): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects strokes',
    isLit: false,
    blend: 'glow',
    side: DoubleSide,
    uniforms: { uNow: conditions.clock },
    vertexHeader: /* glsl */ `
      attribute vec4 aFrom;   // place, birth
      attribute vec4 aTo;     // place, birth
      attribute vec4 aJoint;  // the direction of the piece before, life
      attribute vec4 aColour; // colour, opacity
      attribute vec4 aShape;  // first width, last width, style, seed
      ${SHARED}
      ${BILLBOARD_GLSL}`,
    vertexLocal: /* glsl */ `
      float along = 0.5 + 0.5 * position.x;
      vec4 end = mix(aFrom, aTo, along);
      float age = clamp((uNow - end.w) / aJoint.w, 0.0, 1.0);
      float span = max(distance(aFrom.xyz, aTo.xyz), 1e-4);
      vec3 tangent = (aTo.xyz - aFrom.xyz) / span;
      if (along < 0.5 && dot(aJoint.xyz, tangent) > 0.3) tangent = aJoint.xyz;
      bool isRibbon = int(aShape.z) == STYLE_RIBBON;
      float halfWidth = 0.5 * mix(aShape.x, aShape.y, isRibbon ? age : along) * step(aTo.w, uNow + 1e-3);
      vec3 side = normalize(cross(tangent, uEye - end.xyz) + 1e-5);
      localPosition = nearer(end.xyz + side * halfWidth * position.y, isRibbon ? 0.0 : 0.3);
      tint = aColour.rgb;
      vStrip = vec4(halfWidth * position.y, halfWidth, along * span, age);
      vStroke = vec4(aShape.z, span, aShape.w, aColour.a);`,
    fragmentHeader: /* glsl */ `
      ${SHARED}
      ${PAINT_GLSL}
      // A line with corners, from -1 to 1.
      float zigzag(float along, float seed) {
        return 2.0 * mix(unitHash(vec2(along, seed)), unitHash(vec2(along + 1.0, seed)), fract(along)) - 1.0;
      }`,
    fragmentSurface: /* glsl */ `
      int style = int(vStroke.x);
      float across = vStrip.x / max(vStrip.y, 1e-4);
      float pixel = fwidth(across) + 1e-4;
      float along = vStrip.z / vStroke.y;
      float left = 1.0 - vStrip.w;
      float edge = abs(across);
      vec3 pale = mix(vTint, vec3(1.0), 0.7);
      vec4 paint = vec4(0.0);
      if (style == STYLE_RIBBON) {
        paint = over(paint, vTint, inside(edge - 1.0 + pixel, pixel));
        paint = over(paint, pale, inside(edge - 0.3 * left, pixel) * left);
      } else if (style == STYLE_STREAK) {
        paint = over(paint, vTint, 0.8 * fadeOut(0.2, 1.0, edge / (0.3 + 0.7 * left)));
        paint = over(paint, pale, inside(edge - 0.35 * left, pixel));
        paint *= min(1.0, 3.0 * left);
      } else if (style == STYLE_BEAM) {
        float rays = 0.7 + 0.3 * smoothNoise(vec2(4.0 * across + 9.0 + 2.0 * uNow, vStroke.z));
        float body = fadeOut(0.72, 1.0, edge) * rays * smoothstep(0.0, 0.25, along) * fadeOut(0.9, 1.0, along);
        paint = vec4(vTint, 0.55) * body * left * (2.0 - left);
      } else {
        float crackle = vStroke.z + floor(uNow * 20.0);
        float pinned = min(1.0, 2.5 * min(vStrip.z, vStroke.y - vStrip.z));
        float trunk = pinned * (0.48 * zigzag(1.7 * vStrip.z, crackle) + 0.14 * zigzag(5.3 * vStrip.z, crackle + 31.0));
        float fork = pinned * 0.7 * zigzag(2.6 * vStrip.z + 0.4, crackle + 67.0);
        float off = abs(across - trunk);
        paint = over(paint, vTint, 0.9 * inside(abs(across - fork) - 0.04 * left, pixel));
        paint = over(paint, INK, 0.7 * inside(off - 0.11 - 0.2 * left, pixel));
        paint = over(paint, vTint, inside(off - 0.04 - 0.19 * left, pixel));
        paint = over(paint, pale, inside(off - 0.11 * left, pixel));
        paint *= min(1.0, 3.0 * left);
      }
      alpha = vStroke.w * clearOfPerformer(vWorldPosition) * smoothstep(1.5, 5.0, distance(vWorldPosition, uEye));
      ${SHOW_PAINT}`,
  });
}
