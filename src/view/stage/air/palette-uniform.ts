import { Color } from 'three';

const SLOTS = 8;

/** A mood's list of colours, repeated to a fixed length for a shader. */
export class PaletteUniform {
  readonly value = Array.from({ length: SLOTS }, () => new Color());

  set(colours: readonly string[]): void {
    this.value.forEach((colour, slot) => colour.set(colours[slot % colours.length]));
  }
}

export const PALETTE_GLSL = /* glsl */ `
uniform vec3 uPalette[${SLOTS}];
vec3 paletteColour(float index) {
  return uPalette[int(index) % ${SLOTS}];
}
`;
