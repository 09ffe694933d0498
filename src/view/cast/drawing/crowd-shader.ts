// Shared by meshes and impostors, so that a body moves and darkens alike at every level of detail.

/** Bodies light themselves a little, so that they stand out from the scenery in any mood. */
export const SELF_LIGHT = 0.2;

export const CROWD_GLSL = /* glsl */ `
// Neighbours lean together, and more the higher they stand, so a tower sways as one.
vec2 towerSway(vec3 feet) {
  float loft = clamp(feet.y - groundHeight(feet.xz) - 0.5, 0.0, 6.0);
  return loft * 0.085 * safeSin(uClock * vec2(2.3, 1.7) + feet.zx * 0.22 - loft * 0.35);
}

// From 0 to 1. In a crush, bodies take turns to look round at the lens, so that it is never a wall of backs.
float glanceOf(float seed) {
  float quirk = fract(seed * 43.0);
  return smoothstep(0.0, 0.16, safeSin(uClock * (0.7 + 0.5 * quirk) + seed * 400.0) - 1.0 + 0.75 * uCrush);
}

vec2 facingLens(vec2 facing, vec3 feet, float glance) {
  vec2 toLens = normalize(uEye.xz - feet.xz + 1e-4);
  return normalize(mix(facing, toLens, glance) + vec2(toLens.y, -toLens.x) * 2.0 * glance * (1.0 - glance));
}

// The light left at a share of a body's height. Packed bodies shade each other, a heap brightens toward its top,
// and a crush recedes into a dark where only the eyes are bright.
float crowdLight(vec3 feet, float heightShare) {
  float afar = smoothstep(3.0, 20.0, distance(feet.xz, uPerformer.xz));
  float loft = smoothstep(0.0, 4.0, feet.y - groundHeight(feet.xz));
  float top = mix(1.0, 0.62 - 0.2 * afar + 0.5 * loft, uCrush);
  return top * mix(mix(0.7, 0.12, uCrush), 1.0, smoothstep(0.1, 0.95, heightShare));
}`;
