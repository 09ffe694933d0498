import type { ShaderMaterial } from 'three';
import { SPRITE_MOTIONS } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import { type Atlas, ATLAS_GLSL } from '../atlas/atlas';
import type { EffectContext } from '../effect-context';
import { BILLBOARD_GLSL, glslEnum, PAINT_GLSL, SHOW_PAINT } from './glsl';

export const SPRITE_ATTRIBUTES = ['aStart', 'aLaunch', 'aColour', 'aEndColour', 'aBody', 'aMotion'];
/** Added to the index of a sprite's motion. */
export const MOTION_FLAGS = { fades: 8, homes: 16 } as const;

const VARYINGS = 'varying vec2 vPlace; varying vec3 vSprite;';

/** A sprite's whole life is a function of its row and the clock. */
export function createSpriteMaterial(shading: Shading, atlas: Atlas, context: EffectContext): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects sprites',
    subject: 'effect',
    isLit: false,
    blend: 'glow',
    uniforms: { uNow: context.clock, uAtlas: atlas.uniform },
    vertexHeader: /* glsl */ `
      attribute vec4 aStart;     // place, birth
      attribute vec4 aLaunch;    // velocity, life
      attribute vec4 aColour;    // first colour, opacity
      attribute vec4 aEndColour; // last colour, cell
      attribute vec4 aBody;      // first size, last size, gravity, drag
      attribute vec4 aMotion;    // motion and flags, spin, first angle
      uniform float uNow;
      ${VARYINGS}
      ${glslEnum('MOTION', SPRITE_MOTIONS)}
      ${BILLBOARD_GLSL}

      // How far a unit of launch speed (x) and a unit of gravity (y) carry it against drag.
      vec2 carried(float seconds, float drag) {
        float slowed = drag * seconds;
        if (slowed < 0.1) return seconds * vec2(1.0 - 0.5 * slowed, seconds * (0.5 - slowed / 6.0));
        float coasted = (1.0 - exp(-slowed)) / drag;
        return vec2(coasted, (seconds - coasted) / drag);
      }`,
    vertexLocal: /* glsl */ `
      float seconds = max(uNow - aStart.w, 0.0);
      float age = min(seconds / aLaunch.w, 1.0);
      int manner = int(aMotion.x);
      int motion = manner & 7;
      bool fades = (manner & ${MOTION_FLAGS.fades}) != 0;

      float left = 1.0 - age;
      float radius = 0.5 * mix(aBody.x, aBody.y, 1.0 - left * left * left) * step(aStart.w, uNow);
      if (!fades) radius *= sqrt(fadeOut(0.55, 1.0, age));
      vec2 carry = carried(seconds, aBody.w);
      vec3 centre = aStart.xyz + aLaunch.xyz * carry.x - vec3(0.0, aBody.z * carry.y, 0.0);
      float angle = aMotion.z + aMotion.y * seconds;
      vec2 corner = position.xy;
      float shade = 1.0;

      float restingHeight = min(groundHeight(centre.xz) + 0.5 * radius, aStart.y);
      bool hasLanded = aBody.z > 0.0 && centre.y < restingHeight;
      centre.y = max(centre.y, restingHeight);
      if (motion == MOTION_FLUTTER) {
        float tumble = hasLanded ? 0.5 : safeCos(1.3 * angle);
        corner.y *= 0.15 + 0.85 * abs(tumble);
        shade = tumble < 0.0 ? 0.6 : 1.0;
        angle *= 0.4;
        if (!hasLanded) centre.xz += 0.16 * min(seconds, 1.0) * safeSin(seconds * vec2(5.0, 4.1) + 7.0 * aMotion.z);
      } else if (motion == MOTION_STREAK) {
        vec3 velocity = aLaunch.xyz * exp(-aBody.w * seconds) - vec3(0.0, aBody.z * carry.x, 0.0);
        angle = atan(dot(velocity, cameraUp()), dot(velocity, cameraRight()) + 1e-5);
      } else if (motion == MOTION_UPRIGHT) {
        angle = 0.2 * safeSin(aMotion.z + 6.0 * seconds);
      }
      if (hasLanded && motion != MOTION_STREAK) angle = 0.3 * safeSin(aMotion.z);
      if ((manner & ${MOTION_FLAGS.homes}) != 0) {
        float pull = smoothstep(0.35, 1.0, age);
        centre = mix(centre, uSpot.xyz + vec3(0.0, 1.1, 0.0), pull);
      }

      // Nothing fills the lens, and small things far off are enlarged, so that a distant kill still pops.
      float range = distance(centre, uEye);
      radius *= smoothstep(2.0, 6.0, range) * lensShrink(centre) * mix(clamp(range / 15.0, 1.0, 1.7), 1.0, smoothstep(0.4, 1.0, radius));
      corner = mat2(safeCos(angle), safeSin(angle), -safeSin(angle), safeCos(angle)) * corner * radius;
      localPosition = nearer(centre + cameraRight() * corner.x + cameraUp() * corner.y, min(radius, 1.0) + 0.2);
      tint = mix(aColour.rgb, aEndColour.rgb, smoothstep(0.15, 0.85, age)) * shade;
      vPlace = position.xy;
      vSprite = vec3(aEndColour.w, aColour.a * (fades ? 1.0 - age * age : 1.0), smoothstep(0.25, 0.45, radius));`,
    fragmentHeader: VARYINGS + PAINT_GLSL + ATLAS_GLSL,
    fragmentSurface: /* glsl */ `
      vec4 paint = atlasPaint(vSprite.x, vPlace, vTint);
      alpha = vSprite.y * mix(1.0, clearOfPerformer(vWorldPosition), vSprite.z);
      ${SHOW_PAINT}`,
  });
}
