// Shared by meshes and impostors, so that a body moves and darkens alike at every level of detail.

/** Bodies light themselves a little, so that they stand out from the scenery in any mood. */
export const SELF_LIGHT = 0.2;

export const CROWD_GLSL = /* glsl */ `
uniform float uClock, uCrush;
uniform vec3 uPerformer;

// Neighbours lean together, and more the higher they stand, so a tower sways as one.
vec2 towerSway(vec3 feet) {
  float loft = clamp(feet.y - groundHeight(feet.xz) - 0.5, 0.0, 6.0);
  return loft * 0.085 * sin(uClock * vec2(2.3, 1.7) + feet.zx * 0.22 - loft * 0.35);
}

// The light left at a share of a body's height. Packed bodies shade each other, and a crush recedes into a dark
// where only the eyes are bright.
float crowdLight(vec3 feet, float heightShare) {
  float afar = smoothstep(3.0, 20.0, distance(feet.xz, uPerformer.xz));
  float top = mix(1.0, 0.8 - 0.36 * afar, uCrush);
  return top * mix(mix(0.7, 0.12, uCrush), 1.0, smoothstep(0.1, 0.95, heightShare));
}`;
