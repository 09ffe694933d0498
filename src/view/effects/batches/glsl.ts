// GLSL that several batches share.
import { PALETTE } from '../../../core/palette';
import { glslColour } from '../../shading/glsl';

/** Turns a list of names into constants, so that a shader and its callers cannot disagree about the numbers. */
export function glslEnum(prefix: string, names: readonly string[]): string {
  return names.map((name, index) => `const int ${prefix}_${name.toUpperCase()} = ${index};`).join('\n');
}

/** For the vertex stage. */
export const BILLBOARD_GLSL = /* glsl */ `
vec3 cameraRight() { return vec3(uView[0][0], uView[1][0], uView[2][0]); }
vec3 cameraUp() { return vec3(uView[0][1], uView[1][1], uView[2][1]); }

// Between the Performer and the lens a thing looks a little smaller than it would beside them, not larger.
float lensShrink(vec3 place) {
  return safePow(min(1.0, 1.05 * distance(place, uEye) / distance(uSpot.xyz, uEye)), 1.5);
}

// The same place on screen, but nearer, so that a flat picture does not cut into the floor or a body.
vec3 nearer(vec3 place, float by) {
  return mix(place, uEye, min(by / distance(place, uEye), 0.5));
}
`;

/** For the vertex stage: lays the quad on one of the `GroundPatches`. */
export const PATCH_GLSL = /* glsl */ `
vec3 onPatch(vec4 bounds) {
  vec2 middle = 0.5 * (bounds.xy + bounds.zw);
  vec2 place = mix(bounds.xy, bounds.zw, 0.5 + 0.5 * position.xy);
  vec4 plane = groundPlane(middle);
  return vec3(place.x, plane.x + dot(plane.yz, place - middle) + 0.04, place.y);
}
`;

/** For the fragment stage. A picture is built in layers of premultiplied colour, then handed over by `SHOW_PAINT`. */
export const PAINT_GLSL = /* glsl */ `
const vec3 INK = ${glslColour(PALETTE.ink)};

vec4 over(vec4 below, vec3 colour, float amount) {
  return mix(below, vec4(colour, 1.0), clamp(amount, 0.0, 1.0));
}

// 1 where a signed distance is negative, with an edge one pixel soft.
float inside(float signedDistance, float pixel) {
  return clamp(0.5 - signedDistance / pixel, 0.0, 1.0);
}

float smoothNoise(vec2 place) {
  vec2 share = smoothstep(0.0, 1.0, fract(place));
  return mix(
    mix(unitHash(place), unitHash(place + vec2(1.0, 0.0)), share.x),
    mix(unitHash(place + vec2(0.0, 1.0)), unitHash(place + 1.0), share.x), share.y);
}

// How far from the Performer a place seems on the screen, in u. Their outline is at about 0.55.
float offPerformer(vec3 place) {
  vec3 toChest = uSpot.xyz + vec3(0.0, 1.0, 0.0) - uEye;
  vec3 sight = normalize(place - uEye);
  return length((toChest - sight * dot(toChest, sight)) * vec3(1.0, 0.55, 1.0));
}

// How much of a see-through thing to keep here, so that it never hides the Performer.
float clearOfPerformer(vec3 place) {
  return 0.12 + 0.88 * smoothstep(0.5, 1.0, offPerformer(place));
}
`;

/** Ends a `glow` material's surface hook. Light beyond `paint.a` adds to the picture; the rest covers it. */
export const SHOW_PAINT = /* glsl */ `
float strength = min(1.0, max(max(paint.a, paint.r), max(paint.g, paint.b)));
// What is faint hides less than it lights, or fire over a blue floor would fade to brown.
cover = paint.a / max(strength, 1e-4) * sqrt(alpha);
alpha *= strength;
if (alpha < 0.004) discard;
albedo = paint.rgb / strength;
`;

/** The same, for what must be read: it lifts the highlights that the display curve holds back. */
export const SHOW_BRIGHT_PAINT = /* glsl */ `${SHOW_PAINT}
albedo *= 1.0 + 1.3 * smoothstep(0.6, 1.0, max(albedo.r, max(albedo.g, albedo.b)));
`;
