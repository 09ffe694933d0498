import { BackSide, type ShaderMaterial } from 'three';
import type { Mood } from '../../../content/schemas/mood';
import type { Shell } from '../../../content/schemas/shell';
import type { Shading } from '../../shading/shading';
import type { StageUniforms } from './stage-uniforms';

export function applySky({ sky }: Mood, { skyStreaks }: Shell, uniforms: StageUniforms): void {
  uniforms.uSkyTop.value.set(sky.top);
  uniforms.uSkyHorizon.value.set(sky.horizon);
  uniforms.uSkyFeatures.value.set(sky.stars, Number(skyStreaks === 'clouds'), Number(skyStreaks === 'aurora'));
}

/** The camera looks down, so everything happens within 20 degrees of the horizon. */
export function createSkyMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return shading.createMaterial({
    name: 'sky',
    isLit: false,
    isFogged: false,
    side: BackSide,
    uniforms: stage.all,
    vertexWorld: 'worldPosition += uEye;',
    fragmentHeader: 'uniform vec3 uSkyTop, uSkyHorizon, uSkyFeatures, uCueTint;',
    fragmentSurface: /* glsl */ `
      vec3 way = normalize(vWorldPosition - uEye);
      float bearing = atan(way.x, way.z);
      float towardKey = 0.5 + 0.5 * dot(normalize(way.xz + 1e-5), normalize(uKeyDirection.xz));
      float glow = exp(-max(way.y, 0.0) * (11.0 - 5.0 * towardKey));
      albedo = mix(uSkyTop, uSkyHorizon * (0.6 + 0.6 * towardKey), glow);

      vec2 chart = vec2(bearing, way.y) * (320.0 / FULL_TURN);
      float which = unitHash(chart + 400.0);
      vec2 inCell = fract(chart) - 0.25 - 0.5 * fract(which * vec2(57.0, 131.0));
      float twinkle = 0.7 + 0.3 * safeSin(uSeconds * 1.7 + which * 300.0);
      float star = step(0.72, which) * fadeOut(0.02, 0.07 + 0.12 * fract(which * 19.0) * fract(which * 43.0), length(inCell));
      albedo += uSkyFeatures.x * star * twinkle * (1.0 - glow) * vec3(0.9, 0.85, 0.7);

      float drift = uSeconds * 0.012;
      float bank = safeSin(way.y * 62.0 + 1.3 * safeSin(bearing * 3.0 + drift)) + safeSin(bearing * 5.0 + way.y * 33.0 - drift)
        + 0.22 * safeSin(bearing * 37.0 + way.y * 90.0);
      vec3 cloud = mix(uSkyTop * 1.5, uSkyHorizon, 0.22 + 0.5 * glow) * (1.25 - 0.5 * smoothstep(1.1, 1.35, bank));
      albedo = mix(albedo, cloud, 0.8 * uSkyFeatures.y * smoothstep(0.95, 1.0, bank) * fadeOut(0.2, 0.4, way.y));

      float overHem = way.y - 0.1 - 0.04 * safeSin(bearing * 4.0 + drift * 9.0) - 0.016 * safeSin(bearing * 11.0 - drift * 14.0);
      float rays = 0.7 + 0.3 * safeSin(bearing * 70.0 + 5.0 * safeSin(bearing * 13.0 + drift * 20.0));
      float curtain = smoothstep(-0.006, 0.008, overHem) * exp(-max(overHem, 0.0) * 15.0) * rays;
      albedo += uSkyFeatures.z * curtain * mix(vec3(0.03, 0.26, 0.17), vec3(0.07, 0.08, 0.4), smoothstep(0.0, 0.12, overHem));

      albedo = mix(uFogColour, albedo, smoothstep(-0.05, 0.0, way.y)) * uCueTint;`,
  });
}
