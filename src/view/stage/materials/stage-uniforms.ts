import { Color, type IUniform, type Texture, Vector3 } from 'three';

/** What the stage's materials share, beyond the uniforms that all materials do. */
export class StageUniforms {
  readonly uSwatches: IUniform<Texture | null> = { value: null };
  readonly uArenaRadius = { value: 1 };
  readonly uUplight = { value: new Color() };
  readonly uGloom = { value: new Color() };
  readonly uSkyTop = { value: new Color() };
  readonly uSkyHorizon = { value: new Color() };
  /** The strength of the stars, the clouds and the aurora. */
  readonly uSkyFeatures = { value: new Vector3() };
  /** The simulation's clock, by which the ground moves. */
  readonly uActSeconds = { value: 0 };
  /** The player's setting, from 0 to 1: it calms chasing bulbs and fireworks. */
  readonly uFlashes = { value: 1 };
  /** From 0 in quiet play to 1 at the height of the show. */
  readonly uExcitement = { value: 0 };
  /** Runs faster with excitement, so that the chase and the beams can speed up without a jump. */
  readonly uShowSeconds = { value: 0 };
  /** The radius of the window in the platforms, in u; 0 while none hides the Performer. */
  readonly uCutaway = { value: 0 };
  /** Multiplies the scenery, for a moment of the show. */
  readonly uCueTint = { value: new Color(1, 1, 1) };
  /** The ring on the ground round the Performer. */
  readonly uRingLight = { value: new Color(0) };
  readonly uRingRadius = { value: 1 };

  /** In the form that a material takes. */
  get all(): Record<string, IUniform> {
    return Object.fromEntries(Object.entries(this));
  }
}

/** For either stage. */
export const STAGE_GLSL = /* glsl */ `
uniform float uArenaRadius, uFlashes, uExcitement, uShowSeconds;
uniform vec3 uUplight, uGloom;

// One slow draught moves everything that hangs, so that flags, bulbs and their cords stay together.
vec3 swingAt(vec3 place) {
  float phase = uSeconds * 1.1 + place.x * 0.07 + place.z * 0.05;
  return vec3(safeSin(phase), 0.0, 0.7 * safeCos(phase * 0.83));
}
`;

/** For the end of a vertex stage: the width in pixels of something this many u across. */
export const PIXELS_GLSL = /* glsl */ `
float pixelsAcross(float size) {
  return size * 0.5 * uViewport.y * uProjection[1][1] / max(gl_Position.w, 0.1);
}
`;

const SLOTS = 8;

/** A mood's list of colours, repeated to a fixed length for a shader. */
export class PaletteUniform {
  readonly value = new Float32Array(SLOTS * 3);

  set(colours: readonly string[]): void {
    for (let slot = 0; slot < SLOTS; slot++) new Color(colours[slot % colours.length]).toArray(this.value, slot * 3);
  }
}

export const PALETTE_GLSL = /* glsl */ `
uniform vec3 uPalette[${SLOTS}];
vec3 paletteColour(float index) {
  return uPalette[int(index) % ${SLOTS}];
}
`;
