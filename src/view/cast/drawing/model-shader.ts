// The one shader that draws every jointed body: rigid skinning from a table of poses, reflexes, patterns and ink.
import { PALETTE } from '../../../core/palette';
import { glslColour } from '../../shading/glsl';
import type { ShaderHooks } from '../../shading/toon-shader';
import { REFLEXES } from '../models/mesh-builder';
import { CROWD_GLSL, SELF_LIGHT } from './crowd-shader';
import { EYE_GLSL } from './eye';
import { MODEL_CONSTANTS_GLSL } from './model-constants';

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
${CROWD_GLSL}
attribute vec2 weave;
attribute vec4 firstColour, secondColour, traits, pivot;
attribute vec4 aPlace, aTurn, aPose, aLook, aWash;
uniform highp sampler2D uPoses;
${MODEL_CONSTANTS_GLSL}
${VARYINGS}

mat3x4 boneAt(int row) {
  ivec2 at = ivec2(int(traits.x) * 3, row);
  return mat3x4(texelFetch(uPoses, at, 0), texelFetch(uPoses, at + ivec2(1, 0), 0), texelFetch(uPoses, at + ivec2(2, 0), 0));
}

mat3 pitched(float angle) {
  float s = safeSin(angle), c = safeCos(angle);
  return mat3(1.0, 0.0, 0.0, 0.0, c, s, 0.0, -s, c);
}

mat3 faced(vec2 way) {
  return mat3(way.y, 0.0, -way.x, 0.0, 1.0, 0.0, way.x, 0.0, way.y);
}

float shutness() {
  float sinceBlink = mod(uClock + aPose.w * 97.0, 2.6 + 2.0 * fract(aPose.w * 29.0));
  return max(aLook.z, fadeOut(0.03, 0.11, abs(sinceBlink - 0.11)));
}

vec2 gazeAt(vec3 target, mat3 turn) {
  vec3 gaze = (target - aPlace.xyz) * turn - pivot.xyz * aPlace.w;
  gaze.z = max(gaze.z, 2.4 * length(gaze.xy) + 0.01);
  return normalize(gaze).xy;
}

// Low at the lens and on the line from it to the Performer. A small body fades whole; a giant only where it is in the way.
float solidityAt(vec3 place) {
  vec3 centre = aPlace.xyz + vec3(0.0, 0.5 * uBuild.x * aPlace.w, 0.0);
  vec3 offset = place - centre;
  float bulk = smoothstep(1.2, 3.0, uBuild.x * aPlace.w);
  vec3 probe = centre + offset * bulk - uEye;
  vec3 sight = uPerformer - uEye;
  float reach = length(sight);
  float along = dot(probe, sight) / reach;
  float aside = length(probe - sight * along / reach);
  float blocking = fadeOut(0.9, 1.7, aside) * fadeOut(-1.3, -0.5, along - reach * mix(0.7, 1.0, bulk));
  return min(smoothstep(1.8, 4.2, length(probe)), 1.0 - 0.7 * blocking);
}`;

const VERTEX_WORLD = /* glsl */ `
if (((int(traits.y) >> int(aLook.x)) & 1) == 0) {
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  return;
}
float glance = aTurn.w > 1.5 ? glanceOf(aPose.w) : 0.0;
mat3 turn = faced(glance > 0.0 ? facingLens(aTurn.xy, aPlace.xyz, glance) : aTurn.xy) * pitched(aTurn.z);
vWeave = weave * 3.14159265;
vSecond = secondColour.rgb;
vShut = -1.0;
int reflex = int(pivot.w);
if (reflex == ${REFLEXES.eye}) {
  vWeave = gazeAt(mix(uPerformer, uEye, glance), turn);
  vSecond = normal;
  vShut = shutness();
} else if (reflex == ${REFLEXES.eyes}) {
  // Shut, they are two dark lines.
  localPosition.y = mix(localPosition.y, pivot.y, 0.86 * shutness());
  tint *= 1.0 - 0.97 * shutness();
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

tint *= firstColour.rgb * mix(vec3(1.0), mix(uFirstTint, uSecondTint, aPose.w), firstColour.a);
if (aTurn.w > 0.0) {
  float light = crowdLight(aPlace.xyz, (worldPosition.y - aPlace.y) / (uBuild.x * aPlace.w));
  tint *= light;
  if (vShut < 0.0) vSecond *= light;
}
float chase = 0.55 + 0.6 * safeSin(uSeconds * 7.0 - (position.x + position.y * 1.3) * 5.0);
float glow = (traits.z < 0.0 ? -traits.z * chase : traits.z) * (1.0 - step(1.0, aLook.y));
vFinish = vec4(glow, secondColour.a, sign(traits.w), aLook.w > 0.0 ? solidityAt(worldPosition) : 1.0);
vWash = aWash;`;

const FRAGMENT_HEADER = /* glsl */ `
${VARYINGS}
${MODEL_CONSTANTS_GLSL}
${EYE_GLSL}

float orderedDither(vec2 pixel) {
  vec2 fine = floor(pixel), coarse = floor(pixel * 0.5);
  return fract(fine.x * 0.5 + fine.y * fine.y * 0.75) + 0.25 * fract(coarse.x * 0.5 + coarse.y * coarse.y * 0.75);
}`;

export const MODEL_HOOKS: ShaderHooks = {
  vertexHeader: VERTEX_HEADER,
  vertexWorld: VERTEX_WORLD,
  fragmentHeader: FRAGMENT_HEADER,
  fragmentSurface: /* glsl */ `
vec2 threads = clamp(safeSin(vWeave) / (fwidth(vWeave) * 0.6 + 1e-4), -1.0, 1.0);
float eyeBlur = 0.5 * length(fwidth(vSecond.xy)) + 1e-4;
if (vFinish.w < orderedDither(gl_FragCoord.xy) + 0.03) discard;
vec4 paint = vec4(mix(vSecond, albedo, 0.5 + 0.5 * threads.x * threads.y), vFinish.x);
if (vShut > -0.5) paint = paintEye(albedo, normalize(vSecond), vWeave, vShut, eyeBlur);
albedo = paint.rgb;
selfLit = smoothstep(0.1, 0.15, paint.a);
vec3 toEye = normalize(uEye - vWorldPosition);
float glint = vFinish.y * smoothstep(0.965, 0.98, dot(surfaceNormal, normalize(toEye * 1.3 + vec3(0.3, 0.9, 0.0))));
float inked = max(vFinish.z, -vFinish.z * 0.85 * fadeOut(0.3, 0.5, dot(surfaceNormal, toEye)));
emissive = albedo * (${SELF_LIGHT} + 1.5 * paint.a) + glint * (0.25 + 0.6 * albedo);`,
  fragmentLit: `colour = mix(mix(colour, vWash.rgb, vWash.a), ${glslColour(PALETTE.ink)}, inked);`,
};

const OVERLAY_HEADER = 'uniform float uBacking, uOpacity;';
const AT_LENS = 'gl_Position.z = gl_Position.w * (0.005 * (gl_Position.w - distance(uEye, uPerformer) + halo) - 0.9);';

/**
 * A copy whose depths are squeezed up against the lens. It is drawn twice: the backing lays down depth, so that only
 * the nearest surface is blended. Among bodies the two outlines step behind it, as a pale halo in a dark one.
 */
export const OVERLAY_HOOKS: ShaderHooks = {
  ...MODEL_HOOKS,
  vertexHeader: `${VERTEX_HEADER}\n${OVERLAY_HEADER}`,
  vertexWorld: `${VERTEX_WORLD}
float halo = uHalo * step(0.01, traits.w) * (1.0 + 3.0 * uBacking);
// As the camera stands back, the halo keeps its width on the screen.
worldPosition += worldNormal * max(0.025, 0.002 * distance(aPlace.xyz, uEye)) * halo;`,
  vertexClip: AT_LENS,
  fragmentHeader: `${FRAGMENT_HEADER}\n${OVERLAY_HEADER}`,
  fragmentLit: `${MODEL_HOOKS.fragmentLit}
float halo = uHalo;
colour = mix(colour, vec3(1.3, 1.2, 0.95), inked * smoothstep(0.4, 0.8, halo) * (1.0 - uBacking));
alpha = uOpacity * mix(mix(0.75, 0.95, halo), 0.9 * inked * halo, uBacking);`,
};

/** What the Performer wears shares the overlay's depths, so that neither is drawn through the other. */
export const WORN_HOOKS: ShaderHooks = { ...MODEL_HOOKS, vertexClip: `float halo = 0.0; ${AT_LENS}` };
