// The one shader that draws every jointed body: rigid skinning from a table of poses, reflexes, patterns and ink.

import { PALETTE } from '../../../core/palette';
import { REFLEXES } from '../models/mesh-builder';
import type { ShaderHooks } from '../../shading/toon-shader';
import { EYE_GLSL } from './eye-shader';
import { glslColour } from './glsl-colour';

/** Bodies light themselves a little, so that they stand out from the scenery in any mood. */
export const SELF_LIGHT = 0.2;

/** Shared with impostors, so that a body moves alike at every level of detail. */
export const SWAY_GLSL = /* glsl */ `
uniform float uClock;

// Neighbours lean together, and more the higher they stand, so a tower sways as one.
vec2 towerSway(vec3 feet) {
  float loft = clamp(feet.y - groundHeight(feet.xz) - 0.5, 0.0, 6.0);
  return loft * 0.085 * sin(uClock * vec2(2.3, 1.7) + feet.zx * 0.22 - loft * 0.35);
}`;

const VARYINGS = /* glsl */ `
// On an eye these hold where it looks, and the direction from its centre.
varying vec2 vWeave;
varying vec3 vSecond;
// On an eye, how far it is shut; elsewhere -1.
varying float vShut;
// Glow, gloss, ink, solidity.
varying vec4 vFinish;
varying vec4 vWash;`;

const VERTEX_HEADER = /* glsl */ `
${SWAY_GLSL}
attribute vec2 weave;
attribute vec4 firstColour, secondColour, traits, pivot;
attribute vec4 aPlace, aTurn, aPose, aLook, aWash;
uniform highp sampler2D uPoses;
uniform vec3 uTints[2];
uniform vec3 uPerformer;
// The model's height; the least and the most width of its ink, in u.
uniform vec3 uBuild;
${VARYINGS}

mat3x4 boneAt(int row) {
  ivec2 at = ivec2(int(traits.x) * 3, row);
  return mat3x4(texelFetch(uPoses, at, 0), texelFetch(uPoses, at + ivec2(1, 0), 0), texelFetch(uPoses, at + ivec2(2, 0), 0));
}

mat3 pitched(float angle) {
  float s = sin(angle), c = cos(angle);
  return mat3(1.0, 0.0, 0.0, 0.0, c, s, 0.0, -s, c);
}

mat3 faced(vec2 way) {
  return mat3(way.y, 0.0, -way.x, 0.0, 1.0, 0.0, way.x, 0.0, way.y);
}

float shutness() {
  float sinceBlink = mod(uClock + aPose.w * 97.0, 2.6 + 2.0 * fract(aPose.w * 29.0));
  return max(aLook.z, fadeOut(0.03, 0.11, abs(sinceBlink - 0.11)));
}

vec2 gazeAtPerformer(mat3 turn) {
  vec3 gaze = (uPerformer - aPlace.xyz) * turn - pivot.xyz * aPlace.w;
  gaze.z = max(gaze.z, 2.4 * length(gaze.xy) + 0.01);
  return normalize(gaze).xy;
}

// Low at the lens and on the line from it to the Performer. A small body fades whole; a giant only where it is in the way.
float solidityAt(vec3 place) {
  vec3 centre = aPlace.xyz + vec3(0.0, 0.5 * uBuild.x * aPlace.w, 0.0);
  vec3 offset = place - centre;
  vec3 probe = centre + offset * smoothstep(1.2, 3.0, uBuild.x * aPlace.w) - uEye;
  vec3 sight = uPerformer - uEye;
  float reach = length(sight);
  float along = dot(probe, sight) / reach;
  float aside = length(probe - sight * along / reach);
  float blocking = fadeOut(0.75, 1.5, aside) * fadeOut(reach - 1.3, reach - 0.5, along);
  return min(smoothstep(1.8, 4.2, length(probe)), 1.0 - 0.7 * blocking);
}`;

const VERTEX_WORLD = /* glsl */ `
if (((int(traits.y) >> int(aLook.x)) & 1) == 0) {
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  return;
}
mat3 turn = faced(aTurn.xy) * pitched(aTurn.z);
vWeave = weave * 3.14159265;
vSecond = secondColour.rgb;
vShut = -1.0;
int reflex = int(pivot.w);
if (reflex == ${REFLEXES.eye}) {
  vWeave = gazeAtPerformer(turn);
  vSecond = normal;
  vShut = shutness();
} else if (reflex == ${REFLEXES.eyes}) {
  localPosition.y = mix(localPosition.y, pivot.y, 0.88 * shutness());
} else if (reflex == ${REFLEXES.stock}) {
  localPosition = mix(localPosition, pivot.xyz, 0.8 * aLook.y);
}
mat3x4 bone = boneAt(int(aPose.x));
if (fract(aPose.x) > 0.0) bone += (boneAt(int(aPose.x) + 1) - bone) * fract(aPose.x);
if (aPose.z > 0.0) bone += (boneAt(int(aPose.y)) - bone) * aPose.z;
worldPosition = aPlace.xyz + turn * (vec4(localPosition, 1.0) * bone) * aPlace.w;
vec3 posedNormal = vec4(localNormal, 0.0) * bone;
worldNormal = turn * normalize(posedNormal);
if (aTurn.w > 0.0) worldPosition.xz += towerSway(aPlace.xyz) * (1.0 + 0.5 * (worldPosition.y - aPlace.y));
// Ink keeps its width on the screen, and shrinks away with a part that a clip hides.
float inkWidth = clamp(distance(aPlace.xyz, uEye) * 0.0023, uBuild.y, uBuild.z) * min(1.0, 2.0 * length(posedNormal));
inkWidth *= max(traits.w, 0.0);
worldPosition += worldNormal * inkWidth;

tint = firstColour.rgb * mix(vec3(1.0), mix(uTints[0], uTints[1], aPose.w), firstColour.a);
float chase = 0.55 + 0.6 * sin(uSeconds * 7.0 - (position.x + position.y * 1.3) * 5.0);
float glow = (traits.z < 0.0 ? -traits.z * chase : traits.z) * (1.0 - step(1.0, aLook.y));
vFinish = vec4(glow, secondColour.a, traits.w, aLook.w > 0.0 ? solidityAt(worldPosition) : 1.0);
vWash = aWash;`;

const FRAGMENT_HEADER = /* glsl */ `
${VARYINGS}
${EYE_GLSL}

float orderedDither(vec2 pixel) {
  vec2 fine = floor(pixel), coarse = floor(pixel * 0.5);
  return fract(fine.x * 0.5 + fine.y * fine.y * 0.75) + 0.25 * fract(coarse.x * 0.5 + coarse.y * coarse.y * 0.75);
}`;

export const FIGURE_HOOKS: ShaderHooks = {
  vertexHeader: VERTEX_HEADER,
  vertexWorld: VERTEX_WORLD,
  fragmentHeader: FRAGMENT_HEADER,
  fragmentSurface: /* glsl */ `
vec2 threads = clamp(sin(vWeave) / (fwidth(vWeave) * 0.6 + 1e-4), -1.0, 1.0);
float eyeBlur = 0.5 * length(fwidth(vSecond.xy)) + 1e-4;
if (vFinish.w < orderedDither(gl_FragCoord.xy) + 0.03) discard;
vec4 paint = vec4(mix(vSecond, albedo, 0.5 + 0.5 * threads.x * threads.y), vFinish.x);
if (vShut > -0.5) paint = paintEye(albedo, normalize(vSecond), vWeave, vShut, eyeBlur);
albedo = paint.rgb;
vec3 toEye = normalize(uEye - vWorldPosition);
float glint = vFinish.y * smoothstep(0.965, 0.98, dot(surfaceNormal, normalize(toEye * 1.3 + vec3(0.3, 0.9, 0.0))));
float inked = max(vFinish.z, -vFinish.z * 0.85 * fadeOut(0.3, 0.5, dot(surfaceNormal, toEye)));
emissive = albedo * (${SELF_LIGHT} + 1.5 * paint.a) + glint * (0.25 + 0.6 * albedo);`,
  fragmentLit: /* glsl */ `
// A wash that is brighter than white takes the ink too, as a halo.
vec3 ink = mix(${glslColour(PALETTE.ink)}, vWash.rgb, step(1.5, vWash.r));
colour = mix(mix(colour, vWash.rgb, vWash.a), ink, inked);`,
};

/** The Performer where something hides them: flat, and a little nearer, so that a mere touch does not show it. */
export const SILHOUETTE_HOOKS: ShaderHooks = {
  vertexHeader: VERTEX_HEADER,
  vertexWorld: `${VERTEX_WORLD}
worldPosition += worldNormal * inkWidth * 0.6 + normalize(uEye - worldPosition) * 0.45;`,
  fragmentHeader: FRAGMENT_HEADER,
  fragmentSurface: /* glsl */ `
albedo = mix(mix(${glslColour('#fff3d0')}, vWash.rgb, vWash.a), ${glslColour(PALETTE.ink)}, vFinish.z);`,
};
