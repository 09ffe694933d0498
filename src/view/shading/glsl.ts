import { Color } from 'three';
import { CELL_SIZE } from '../../core/ground-grid';
import { UNIFORM_BLOCK_GLSL } from './uniform-block';

/** The light map's first channel spans this many u. */
export const MAX_SHADOW_HEIGHT = 24;

/** Valid in both stages: the shared uniforms, the ground's height, and small helpers. */
export const SHARED_GLSL = /* glsl */ `
${UNIFORM_BLOCK_GLSL}
uniform highp sampler2D uGroundMap;
uniform sampler2D uLightMap;

const float FULL_TURN = 6.28318531;

// The plane under a place on the floor plan: its height there, its slopes along x and z, and the cell's kind.
vec4 groundPlane(vec2 place) {
  vec2 grid = (place + 0.5 * uGroundSpan) / ${CELL_SIZE.toFixed(1)};
  ivec2 cell = clamp(ivec2(grid), ivec2(0), textureSize(uGroundMap, 0) - 1);
  vec4 plane = texelFetch(uGroundMap, cell, 0);
  plane.x += dot(plane.yz, grid - vec2(cell) - 0.5) * ${CELL_SIZE.toFixed(1)};
  return plane;
}

float groundHeight(vec2 place) {
  return groundPlane(place).x;
}

// 1 up to "from", easing to 0 at "to". GLSL leaves a smoothstep with swapped edges undefined.
float fadeOut(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}

// Drivers promise an accurate sine only near 0, and most angles here grow with a clock.
float safeSin(float angle) { return sin(mod(angle, FULL_TURN)); }
vec2 safeSin(vec2 angle) { return sin(mod(angle, FULL_TURN)); }
float safeCos(float angle) { return cos(mod(angle, FULL_TURN)); }

// A power of a negative base is undefined, and rounding can take a base of 0 just below it.
float safePow(float base, float exponent) { return pow(max(base, 0.0), exponent); }

float unitHash(vec2 seed) {
  uvec2 whole = uvec2(ivec2(floor(seed)));
  uint bits = whole.x * 0x9e3779b1u + whole.y * 0x85ebca6bu;
  bits = (bits ^ (bits >> 15)) * 0x735a2d97u;
  return float((bits ^ (bits >> 13)) & 0xffffu) / 65536.0;
}

float unitHash(float seed) {
  return unitHash(vec2(seed, 17.0));
}
`;

/** For the fragment stage, after `SHARED_GLSL`. */
export const LIGHTING_GLSL = /* glsl */ `
uniform highp sampler2DShadow uShadowMap;

float bodyShadow(vec3 place) {
  vec3 mapped = (uShadowMatrix * vec4(place, 1.0)).xyz;
  vec2 fromMiddle = abs(mapped.xy - 0.5);
  float reach = 1.0 - smoothstep(0.4, 0.5, max(fromMiddle.x, fromMiddle.y));
  vec2 nudge = vec2(0.6, -0.6) / vec2(textureSize(uShadowMap, 0));
  float lit = textureLod(uShadowMap, mapped + vec3(nudge.xx, 0.0), 0.0)
    + textureLod(uShadowMap, mapped + vec3(nudge.xy, 0.0), 0.0)
    + textureLod(uShadowMap, mapped + vec3(nudge.yx, 0.0), 0.0)
    + textureLod(uShadowMap, mapped + vec3(nudge.yy, 0.0), 0.0);
  return mix(1.0, lit * 0.25, reach * step(mapped.z, 1.0));
}

// 0 in the shadow of a body. It is set by toonLight, for the hook that follows.
float unblocked = 1.0;

vec3 toonLight(vec3 albedo, vec3 normal, vec3 place, float rim) {
  // Looked up a little off the surface, so that a wall does not shade itself.
  vec3 probe = place + normal * 0.3;
  vec4 baked = textureLod(uLightMap, probe.xz / uGroundSpan + 0.5, 0.0);
  float unshaded = smoothstep(-0.5, 0.1, probe.y - baked.r * ${MAX_SHADOW_HEIGHT.toFixed(1)});
  if (uHasShadowMap) unblocked = bodyShadow(place + normal * 0.1 + uKeyDirection * 0.12);

  float facing = dot(normal, uKeyDirection);
  float steps = 0.55 * smoothstep(-0.04, 0.02, facing) + 0.45 * smoothstep(0.46, 0.52, facing);
  float upward = 0.5 + 0.5 * normal.y;
  vec3 light = mix(uGroundLight, uSkyLight, upward) + uKeyLight * steps * unshaded * unblocked;

  float fromSpot = length(place.xz - uSpot.xz) / uSpot.w;
  float spot = 0.15 * fadeOut(0.92, 1.0, fromSpot) + 0.5 * fadeOut(1.5, 6.0, fromSpot);
  vec3 lamps = uSpotLight * spot * fadeOut(5.0, 14.0, place.y - uSpot.y);
  lamps += (uPoolLightA * baked.b + uPoolLightB * baked.a) * fadeOut(12.0, 26.0, place.y);
  light += lamps * (0.4 + 0.6 * upward) * (0.4 + 0.6 * unblocked);

  // From the front as well, so that the Performer is never a dark shape against the key light.
  float frontal = dot(normal, normalize(uEye - place));
  light += uSpotLight * max(frontal, 0.0) * (1.0 - steps * unshaded * 0.7) * (1.0 - upward * upward) * fadeOut(0.5, 5.0, fromSpot);

  float grazing = 1.0 - abs(frontal);
  return albedo * light + uRimLight * (0.25 + albedo) * rim * upward * smoothstep(0.62, 0.7, grazing);
}

// How much of a thing at this place the haze hides, from 0 to 1.
float fogAmount(vec3 place) {
  return 1.0 - exp(-max(distance(place, uEye) - uFog.x, 0.0) * uFog.y);
}

// "selfLit" is the share of the colour that is its own light, which no house rule puts out.
vec3 underHouseLight(vec3 colour, vec3 place, float selfLit) {
  float beyond = (distance(place.xz, uHousePool.xy) - uHousePool.z) / uHousePool.w;
  return colour * mix(uHouseLight, vec3(1.0), max(selfLit, fadeOut(-0.5, 1.0, beyond))) + uHouseEdge * fadeOut(0.1, 0.6, abs(beyond));
}

// Linear light to what the screen shows. Bright colours are scaled as a whole, so fire stays orange.
vec3 toDisplay(vec3 colour) {
  vec2 fromMiddle = gl_FragCoord.xy / uViewport - 0.5;
  colour = max(colour, 0.0) * (1.0 - uVignette * smoothstep(0.08, 0.55, dot(fromMiddle, fromMiddle)));
  float peak = max(max(colour.r, colour.g), max(colour.b, 0.7));
  colour *= (1.0 - 0.09 / (peak - 0.4)) / peak;
  return sRGBTransferOETF(vec4(colour, 1.0)).rgb;
}
`;

/** A colour as a GLSL constant, in linear light. */
export function glslColour(hex: string): string {
  return `vec3(${[...new Color(hex)].map((part) => part.toFixed(4)).join(', ')})`;
}
