// The camera does not dodge scenery. What stands between it and the Performer is cut away instead.
import { Vector3 } from 'three';
import type { Point3 } from '../../core/vectors';
import { type ArenaView, groundHeightAt } from '../../sim/read';

/** The window's radius where the Performer stands, in u. */
export const CUTAWAY_RADIUS = 9;
const SIGHT_STEP = 0.5;
/** The line of sight ends this far above the feet, in u. */
const KNEE_HEIGHT = 0.6;

const probe = new Vector3();

export function isBehindGround(arena: ArenaView, eye: Vector3, feet: Point3): boolean {
  const steps = Math.ceil(eye.distanceTo(feet) / SIGHT_STEP);
  for (let step = 1; step <= steps; step++) {
    probe.set(feet.x, feet.y + KNEE_HEIGHT, feet.z).lerp(eye, step / steps);
    if (probe.y < groundHeightAt(arena, probe.x, probe.z)) return true;
  }
  return false;
}

/** For the header of either stage. */
export const CUTAWAY_GLSL = /* glsl */ `
uniform float uCutaway;

// Of a place: its share of the way from the lens to the Performer on the floor plan, and how far it lies to the side of
// the line of sight and above it, as that looks where the Performer stands.
vec3 offSightLine(vec3 place) {
  vec3 toChest = uSpot.xyz + vec3(0.0, 1.1, 0.0) - uEye;
  vec3 toHere = place - uEye;
  vec3 way = normalize(toChest);
  vec3 aside = toHere * length(toChest) / max(dot(toHere, way), 0.01) - toChest;
  vec3 right = normalize(vec3(-way.z, 0.0, way.x));
  return vec3(dot(toHere.xz, toChest.xz) / dot(toChest.xz, toChest.xz), dot(aside, right), dot(aside, cross(right, way)));
}

// From 0 to 1: a place is in front of the Performer, and not well below the line of sight.
float inTheWay(vec3 place) {
  vec3 off = offSightLine(place);
  return fadeOut(7.5, 7.8, abs(off.y)) * fadeOut(0.88, 0.9, off.x) * smoothstep(-2.6, -2.3, off.z);
}`;

/** For a platform's surface: a round window with a dark rim, in whatever is higher than the Performer's feet. */
export const CUT_PLATFORM = /* glsl */ `
if (uCutaway > 0.05 && vWorldPosition.y > uSpot.y + 0.35) {
  vec3 off = offSightLine(vWorldPosition);
  float outside = max(length(off.yz * vec2(0.8, 1.0)) - uCutaway, (off.x - 1.02) * 12.0);
  if (outside < 0.0) discard;
  albedo *= 0.15 + 0.85 * smoothstep(0.1, 0.14, outside);
}`;

/** For the floor, where a window bares what a platform stands on: dark and hatched, so that it reads as solid. */
export const SHADE_FOOTING = /* glsl */ `
if (groundHeight(vWorldPosition.xz) > vWorldPosition.y + 0.3) {
  colour = uFogColour * (0.3 + 0.12 * smoothstep(-0.1, 0.1, safeSin((vWorldPosition.x + vWorldPosition.z) * 5.0)));
}`;

/** For poles, props and hangings: gone at the lens and in front of the Performer, all but a stump to steer by. */
export const CUT_DRESSING = /* glsl */ `
float overGround = smoothstep(1.1, 1.2, vWorldPosition.y - groundHeight(vWorldPosition.xz));
float hidden = max(fadeOut(vClearance, vClearance + 0.4, distance(vWorldPosition, uEye)), inTheWay(vWorldPosition) * overGround);
vec2 pixel = mod(floor(gl_FragCoord.xy), 2.0);
if (hidden > fract(pixel.x * 0.5 + pixel.y * 0.75) + 0.125) discard;`;

/** For the vertex stage of bulbs, which would be left hanging in the air. Those of a ledge underfoot stay. */
export const CUT_BULBS = 'vBrightness *= 1.0 - inTheWay(worldPosition) * step(uSpot.y + 1.2, worldPosition.y);';
