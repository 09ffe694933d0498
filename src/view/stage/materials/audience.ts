import type { ShaderMaterial } from 'three';
import type { Shading } from '../../shading/shading';
import { STAGE_GLSL, type StageUniforms } from './stage-uniforms';

/** A row of the bleachers: heads in the dark, each with one eye that blinks and follows the Performer. */
export function createAudienceMaterial(shading: Shading, stage: StageUniforms): ShaderMaterial {
  return shading.createMaterial({
    name: 'audience',
    isLit: false,
    isFogged: false,
    uniforms: stage.all,
    vertexHeader: 'attribute vec4 finish; varying vec3 vSeat; varying float vGaze;',
    vertexWorld: /* glsl */ `
      vSeat = finish.xyz;
      vGaze = dot(normalize(uSpot.xz - worldPosition.xz), vec2(worldNormal.z, -worldNormal.x));`,
    fragmentHeader: `${STAGE_GLSL} varying vec3 vSeat; varying float vGaze;`,
    fragmentSurface: /* glsl */ `
      float who = unitHash(vec2(vSeat.x, vSeat.z + 0.5));
      float build = fract(who * 37.0);
      float hop = abs(safeSin(uShowSeconds * (1.5 + 2.0 * build) + who * 40.0)) * (0.05 + 0.13 * uExcitement);
      vec2 place = vec2(fract(vSeat.x) - 0.42 - 0.16 * fract(who * 91.0), 1.0 - vSeat.y - hop - 0.16 * build - 0.26);
      float soft = fwidth(vSeat.y) * 0.7;
      float isTaken = step(0.1, who);
      float body = isTaken * fadeOut(-soft, soft, length(vec2(place.x, max(place.y, 0.0))) - 0.41);
      float openness = smoothstep(0.0, 0.035, abs(fract(uSeconds * (0.14 + 0.1 * build) + who * 13.0) - 0.5));
      vec2 inEye = (place - vec2(0.0, 0.05)) / vec2(1.0, max(openness, 0.05));
      // Each shuts its eye for a while, so the lit ones shift about in the dark.
      openness *= smoothstep(0.0, 0.02, fract(uSeconds * 0.03 + who * 29.0) - 0.4 + 0.4 * uExcitement);
      float white = isTaken * step(0.05, openness) * fadeOut(-soft, soft, length(inEye) - 0.15 - 0.08 * build);
      float pupil = fadeOut(-soft, soft, length(inEye - vec2(vGaze * 0.09, -0.03)) - 0.085);
      vec3 fur = mix(vec3(0.022, 0.014, 0.05), vec3(0.045, 0.016, 0.04), fract(who * 7.0)) * (0.7 + 1.6 * place.y);
      float lid = fadeOut(-soft, soft, abs(length(place - vec2(0.0, 0.22)) - 0.22) - 0.016) * step(place.y, 0.1);
      fur *= 1.0 - 0.8 * lid;
      albedo = mix(vec3(0.008, 0.004, 0.016), fur, body);
      albedo = mix(albedo, uFogColour, 0.5 * fogAmount(vWorldPosition));
      albedo = mix(albedo, vec3(0.85, 0.72, 0.5) * (0.08 + 0.45 * safePow(fract(who * 53.0), 2.0)) * (1.0 - 0.97 * pupil), white);`,
  });
}
