import { Color } from 'three';

const parsed = new Map<string, Color>();

/** The linear form of a `#rrggbb`. It is shared, so it must not be changed. */
export function colourOf(hex: string): Color {
  let colour = parsed.get(hex);
  if (!colour) parsed.set(hex, (colour = new Color(hex)));
  return colour;
}
