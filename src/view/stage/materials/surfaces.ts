import { DoubleSide, type ShaderMaterial } from 'three';
import type { MaterialOptions, Shading } from '../../shading/shading';
import { CUT_DRESSING, CUT_PLATFORM, CUTAWAY_GLSL, SHADE_FOOTING } from '../cutaway';
import { LIGHT_CUES_GLSL, RING_ON_GROUND, TINT_SCENERY } from '../light-cues';
import { FLOOR_SPAN } from '../paint/swatch';
import { STAGE_GLSL, type StageUniforms } from './stage-uniforms';

const OPENNESS = 'textureLod(uLightMap, vWorldPosition.xz / uGroundSpan + 0.5, 0.0).g';

/** The ground takes more of the follow-spot than the cast does, so that the pool shows even on dark paint. */
const SPOT_ON_GROUND = /* glsl */ `
vec3 fromSpot = (vWorldPosition - uSpot.xyz) / uSpot.w;
colour += unblocked * uSpotLight * (vec3(0.06, 0.045, 0.0) + 0.5 * sqrt(max(albedo, 0.0)) * (1.0 - albedo.g)) * fadeOut(0.92, 1.0, length(fromSpot.xz)) * fadeOut(0.2, 0.8, fromSpot.y);`;

/**
 * Scenery loses its highlights and some of its colour, and away from the Performer it sinks into dusk. The cast is
 * spared both, and so stands out in any mood. What shines is not dimmed by shade, and cuts through dusk and haze.
 */
const GLOW_AND_HAZE = /* glsl */ `
colour = colour * max(1.0 - vFinish.w, 0.0) + albedo * vFinish.w;
float dullness = 1.0 - 0.75 * smoothstep(0.55, 0.85, vFinish.w);
float luminance = dot(colour, vec3(0.25, 0.65, 0.1));
colour = mix(colour, vec3(luminance), 0.06 * dullness) / (1.0 + 1.1 * luminance * dullness);
colour *= mix(vec3(1.0), vec3(0.47, 0.44, 0.58), smoothstep(5.0, 48.0, distance(vWorldPosition.xz, uSpot.xz)) * dullness);
colour = mix(colour, uFogColour, fogAmount(vWorldPosition) * dullness);`;

const MOTION = /* glsl */ `
// What hangs overhead gives the lens more room than what the Performer can bump into.
vClearance = mix(3.0, 8.0, smoothstep(3.0, 5.0, worldPosition.y - groundHeight(worldPosition.xz)));
// Bunting goes from as far off as the Performer, or it would hide a hanging prize.
if (motion.x > 0.0) vClearance = max(vClearance, min(distance(uEye, uSpot.xyz) + 2.0, 24.0));
worldPosition += swingAt(worldPosition) * motion.x;
worldPosition += worldNormal * motion.y * safeSin(uSeconds * 4.0 + worldPosition.x * 0.9 + worldPosition.z * 0.7);`;

function createSurface(
  shading: Shading,
  stage: StageUniforms,
  options: MaterialOptions,
  lookUp = 'vFinish.xyz',
): ShaderMaterial {
  return shading.createMaterial({
    vertexColours: true,
    rim: 0,
    isFogged: false,
    uniforms: stage.all,
    ...options,
    vertexHeader: `${STAGE_GLSL} attribute vec4 finish; attribute vec2 motion; varying vec4 vFinish; ${options.vertexHeader ?? ''}`,
    vertexWorld: `vFinish = finish; ${options.vertexWorld ?? ''}`,
    fragmentLit: (options.fragmentLit ?? GLOW_AND_HAZE) + TINT_SCENERY,
    fragmentHeader: `${LIGHT_CUES_GLSL} uniform mediump sampler2DArray uSwatches; varying vec4 vFinish; ${options.fragmentHeader ?? ''}`,
    fragmentSurface: `albedo *= texture(uSwatches, ${lookUp}).rgb; ${options.fragmentSurface ?? ''}`,
  });
}

/** Sawdust and what is painted on it, with one grain running through both. */
export function createFloorMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return createSurface(shading, stage, {
    name: 'floor',
    vertexWorld: `vFinish.xy = worldPosition.xz / ${FLOOR_SPAN.toFixed(1)};`,
    fragmentSurface: `albedo *= ${OPENNESS};`,
    fragmentLit: SPOT_ON_GROUND + RING_ON_GROUND + GLOW_AND_HAZE + SHADE_FOOTING,
  });
}

/** Drawn over the floor, each patch over the last. Its pattern scrolls with the ground, and ripples. */
export function createPatchMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  const waver = 'vRipple * 0.022 * safeSin(vWorldPosition.zx * vec2(0.9, 1.1) + uSeconds * vec2(1.3, 1.7))';
  const options: MaterialOptions = {
    name: 'patches',
    depthWrite: false,
    vertexHeader: 'uniform float uActSeconds; varying float vSheen, vRipple;',
    vertexWorld: /* glsl */ `
      vFinish.x -= motion.x * uActSeconds;
      vSheen = finish.w;
      vFinish.w = 0.0;
      vRipple = motion.y;`,
    fragmentHeader: 'varying float vSheen, vRipple;',
    fragmentSurface: /* glsl */ `
      albedo *= ${OPENNESS};
      vec3 sight = normalize(vWorldPosition - uEye);
      float streak = safeSin(dot(sight.xz, vec2(21.0, 13.0)) + dot(vWorldPosition.xz, vec2(0.11, 0.17)) + 40.0 * (${waver}).x);
      emissive += vSheen * (uSkyLight + 0.5 * uKeyLight) * safePow(1.0 + sight.y, 3.0) * (0.09 + 0.07 * smoothstep(0.4, 0.9, streak));`,
    fragmentLit: SPOT_ON_GROUND + RING_ON_GROUND + GLOW_AND_HAZE + SHADE_FOOTING,
  };
  return createSurface(shading, stage, options, `vec3(vFinish.xy + ${waver}, vFinish.z)`);
}

/** The surface of what feet sink into. It is barely seen but on them. */
export function createShallowsMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return shading.createMaterial({
    name: 'shallows',
    isLit: false,
    blend: 'alpha',
    vertexColours: true,
    uniforms: stage.all,
    fragmentSurface:
      'albedo *= uSkyLight + 0.5 * uKeyLight; alpha = 0.45 * fadeOut(24.0, 44.0, distance(vWorldPosition, uEye));',
  });
}

export function createPlatformMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return createSurface(shading, stage, {
    name: 'platforms',
    fragmentHeader: CUTAWAY_GLSL,
    fragmentSurface: `${CUT_PLATFORM} albedo *= mix(1.0, ${OPENNESS}, step(0.5, surfaceNormal.y) * step(vFinish.w, 0.5));`,
    fragmentLit: SPOT_ON_GROUND + RING_ON_GROUND + GLOW_AND_HAZE,
  });
}

export function createDressingMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return createSurface(shading, stage, {
    name: 'dressing',
    side: DoubleSide,
    vertexHeader: 'varying float vClearance;',
    vertexWorld: MOTION,
    fragmentHeader: `varying float vClearance; ${CUTAWAY_GLSL}`,
    fragmentSurface: CUT_DRESSING,
  });
}

/** Lit at its vertices, by lamps at its foot and two slow searchlights. Seen from outside, it is not there. */
export function createClothMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return createSurface(shading, stage, {
    name: 'cloth',
    isLit: false,
    vertexWorld: /* glsl */ `
      worldPosition.y += motion.x * safeSin(uSeconds * 0.7 + worldPosition.x * 0.08 + worldPosition.z * 0.06);
      vec2 outward = normalize(worldPosition.xz + 1e-4);
      float angle = atan(outward.x, outward.y);
      float fold = 0.8 + 0.9 * dot(worldNormal.xz, vec2(outward.y, -outward.x));
      float lamps = 0.62 + 0.38 * safeCos(angle * 12.0);
      float search = safePow(0.5 + 0.5 * safeSin(angle * 5.0 + uShowSeconds * 0.35 + worldPosition.y * 0.07), 6.0);
      tint *= fold * (uGloom * (0.45 + 0.55 * fadeOut(26.0, 60.0, worldPosition.y))
        + uUplight * (0.62 * lamps * fadeOut(8.0, 34.0, worldPosition.y) + 0.3 * search));`,
    fragmentLit: 'colour = mix(colour, uFogColour, 0.75 * fogAmount(vWorldPosition));',
  });
}

export function createRopeMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return shading.createMaterial({
    name: 'ropes',
    colour: '#2c1620',
    isLit: false,
    blend: 'alpha',
    uniforms: stage.all,
    vertexHeader: `${STAGE_GLSL} attribute vec2 motion;`,
    vertexWorld: 'worldPosition += swingAt(worldPosition) * motion.x;',
    // A line is a pixel wide at any distance, so a far one must be fainter.
    fragmentSurface: 'alpha = min(0.9, 0.028 * uViewport.y / distance(vWorldPosition, uEye));',
  });
}
