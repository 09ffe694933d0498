import { Color } from 'three';

/** A colour as a GLSL constant, in linear light. */
export function glslColour(hex: string): string {
  return `vec3(${[...new Color(hex)].map((part) => part.toFixed(4)).join(', ')})`;
}
