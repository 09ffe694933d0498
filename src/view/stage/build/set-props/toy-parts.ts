// Set pieces' props are painted wooden toys, made of these few parts. Places are in the prop's own space.
import { PALETTE } from '../../../../core/palette';
import { aroundRing, FOOTLIGHT } from '../build-context';
import type { MeshWriter, FaceStyle, Place } from '../mesh-writer';
import { ball, box, inTurn, times, tube, turned } from '../shapes';

/** Brighter than the clutter, so that a landmark can be told from across the tent. */
export function gloss(colour: string, glow = 0.42): FaceStyle {
  return { colour, glow };
}

export const BRASS = gloss('#d0a050', 0.5);
export const CREAM = gloss(PALETTE.cream);
export const RED = gloss('#a43c3c');
export const TEAL = gloss('#2c7478');
export const IRON = gloss('#3a3448');
export const INK = gloss(PALETTE.ink);
export const WOOD = gloss('#8a5230');
export const SIDES = [-1, 1] as const;

/** A ball with a radius along each axis. */
export function blob(writer: MeshWriter, at: Place, radii: number | Place, style: FaceStyle, sides = 8): void {
  const [x, y, z] = typeof radii === 'number' ? [radii, radii, radii] : radii;
  ball(writer.at(...at).scaled(x, y, z), 1, style, sides);
}

/** Stands on `at`. */
export function block(writer: MeshWriter, at: Place, size: Place, style: FaceStyle): void {
  box(writer.at(...at), size, style);
}

export function rod(
  writer: MeshWriter,
  from: Place,
  to: Place,
  radius: number,
  style: FaceStyle,
  endRadius = radius,
): void {
  const [x, y, z] = to.map((end, axis) => end - from[axis]);
  const along = writer.at(...from, Math.atan2(x, z)).tipped(Math.atan2(Math.hypot(x, z), y));
  tube(along, radius, Math.hypot(x, y, z), style, radius > 0.15 ? 8 : 5, endRadius);
}

/** Rods through a line of places, thinning from one radius to another. */
export function limb(
  writer: MeshWriter,
  places: readonly Place[],
  radius: number,
  style: FaceStyle,
  endRadius = radius,
): void {
  const radiusAt = (knot: number): number => radius + ((endRadius - radius) * knot) / (places.length - 1);
  for (let knot = 1; knot < places.length; knot++) {
    rod(writer, places[knot - 1], places[knot], radiusAt(knot - 1), style, radiusAt(knot));
    if (radius > 0.15) blob(writer, places[knot], radiusAt(knot), style, 6);
  }
}

/** `profile` is a radius and a height, then the next, from the bottom up. */
export function lathe(writer: MeshWriter, profile: readonly number[], styles: readonly FaceStyle[], sides = 12): void {
  const outline = times(profile.length / 2, (point) => [profile[point * 2], profile[point * 2 + 1]] as const);
  turned(writer, outline, styles, sides);
}

/** A striped tub for something to stand on. */
export function plinth(writer: MeshWriter, radius: number, height: number, style: FaceStyle): void {
  lathe(writer, [radius, 0, radius * 0.9, height - 0.12], [style, CREAM]);
  lathe(writer, [radius * 0.96, height - 0.14, radius * 0.96, height, 0, height + 0.01], [BRASS]);
}

export function ringOfBulbs(writer: MeshWriter, radius: number, y: number, count: number, colours = [FOOTLIGHT]): void {
  times(count, (order, share) =>
    writer.bulb(aroundRing(radius, share, y), { colour: inTurn(colours, order), size: 0.3, order }),
  );
}

/** Flies from height `y` above the origin. */
export function pennant(writer: MeshWriter, y: number, length: number, colour: string): void {
  const [top, foot, tip]: Place[] = [
    [0, y, 0],
    [0, y - length * 0.5, 0],
    [length, y - length * 0.25, 0],
  ];
  writer.polygon([top, foot, tip], { ...gloss(colour, 0.7), flutter: ({ x }) => x * 0.2 });
}

export function pairOfEyes(writer: MeshWriter, [x, y, z]: Place, radius: number): void {
  for (const side of SIDES) {
    blob(writer, [side * x, y, z], radius, gloss('#ffffff', 0.8), 6);
    blob(writer, [side * x, y, z + radius * 0.6], radius * 0.58, INK, 6);
  }
}
