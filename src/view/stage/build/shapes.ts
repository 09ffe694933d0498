// The shapes that all scenery is made of. Flat ones lie in the writer's x and y, facing z.
import { CylinderGeometry, LatheGeometry, PlaneGeometry, SphereGeometry, Vector2 } from 'three';
import { TAU } from '../../../core/maths';
import type { Corner, MeshWriter, FaceStyle, Place } from './mesh-writer';

/** A closed polygon round the origin, anticlockwise, with y upward. */
export type Outline = readonly (readonly number[])[];

export function times<Item>(count: number, make: (index: number, share: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index, index / count));
}

/** The item at `index`, wrapping round the list. */
export function inTurn<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length];
}

/** `share` of a turn, anticlockwise from the top. */
export function onCircle(radius: number, share: number): [number, number] {
  return [-Math.sin(share * TAU) * radius, Math.cos(share * TAU) * radius];
}

export function ovalOutline(radiusX: number, radiusY = radiusX, sides = 20): Outline {
  return times(sides, (_, share) => [onCircle(radiusX, share)[0], onCircle(radiusY, share)[1]]);
}

export function starOutline(radius: number, points = 5, waist = 0.44): Outline {
  return times(points * 2, (index, share) => onCircle(index % 2 === 0 ? radius : radius * waist, share));
}

export function ball(writer: MeshWriter, radius: number, style: FaceStyle, sides = 8): void {
  writer.solid(new SphereGeometry(radius, sides, Math.ceil(sides * 0.6)), style);
}

/** Stands on the origin, open at both ends. */
export function tube(
  writer: MeshWriter,
  radius: number,
  height: number,
  style: FaceStyle,
  sides = 10,
  topRadius = radius,
): void {
  writer.solid(new CylinderGeometry(topRadius, radius, height, sides, 1, true).translate(0, height / 2, 0), style);
}

/** A profile of radii and heights, bottom first, turned about y. Several finishes take turns in gores. */
export function turned(writer: MeshWriter, profile: Outline, styles: readonly FaceStyle[], sides = 12): void {
  const points = profile.map(([radius, height]) => new Vector2(radius, height));
  if (styles.length === 1) return writer.solid(new LatheGeometry(points, sides), styles[0]);
  times(sides, (gore, share) =>
    writer.solid(new LatheGeometry(points, 1, share * TAU, TAU / sides), inTurn(styles, gore)),
  );
}

/** A curved surface. `shape` is given shares across and down it, as seen from the front. */
export function sheet(
  writer: MeshWriter,
  columns: number,
  rows: number,
  shape: (across: number, down: number) => Place,
  style: FaceStyle,
): void {
  const geometry = new PlaneGeometry(1, 1, columns, rows);
  const { position, uv } = geometry.attributes;
  for (let i = 0; i < position.count; i++) position.setXYZ(i, ...shape(uv.getX(i), 1 - uv.getY(i)));
  geometry.computeVertexNormals();
  writer.solid(geometry, style);
}

/** Centred on the origin, showing its whole swatch. */
export function panel(writer: MeshWriter, width: number, height: number, style: FaceStyle): void {
  writer.solid(new PlaneGeometry(width, height), style);
}

export function polygon(writer: MeshWriter, outline: Outline, style: FaceStyle): void {
  writer.polygon([[0, 0, 0], ...[...outline, outline[0]].map(([x, y]): Corner => [x, y, 0])], style);
}

/** A polygon that rises to a point at its middle on both faces, so that its facets catch the light. */
export function faceted(writer: MeshWriter, outline: Outline, depth: number, style: FaceStyle): void {
  outline.forEach(([x, y], index) => {
    const [nextX, nextY] = inTurn(outline, index + 1);
    writer.polygon(
      [
        [0, 0, depth],
        [x, y, 0],
        [nextX, nextY, 0],
      ],
      style,
    );
    writer.polygon(
      [
        [0, 0, -depth],
        [nextX, nextY, 0],
        [x, y, 0],
      ],
      style,
    );
  });
}

/** A flat ring, or the arc of one between two shares of a turn. Several finishes take turns. */
export function hoop(
  writer: MeshWriter,
  inner: number,
  outer: number,
  styles: readonly FaceStyle[],
  sides = 32,
  [from, to] = [0, 1],
): void {
  const corner = (radius: number, side: number): Corner => [
    ...onCircle(radius, from + ((to - from) * side) / sides),
    0,
  ];
  times(sides, (side) =>
    writer.polygon(
      [corner(inner, side), corner(outer, side), corner(outer, side + 1), corner(inner, side + 1)],
      inTurn(styles, side),
    ),
  );
}

/** Rods through a line of places, thinning from one radius to another. */
export function limb(
  writer: MeshWriter,
  places: readonly Place[],
  radius: number,
  style: FaceStyle,
  endRadius = radius,
): void {
  const isThick = radius > 0.15;
  const radiusAt = (knot: number): number => radius + ((endRadius - radius) * knot) / (places.length - 1);
  for (let knot = 1; knot < places.length; knot++) {
    const from = places[knot - 1];
    const [x, y, z] = places[knot].map((end, axis) => end - from[axis]);
    const along = writer.at(...from, Math.atan2(x, z)).tipped(Math.atan2(Math.hypot(x, z), y));
    tube(along, radiusAt(knot - 1), Math.hypot(x, y, z), style, isThick ? 8 : 5, radiusAt(knot));
    if (isThick && places.length > 2) ball(writer.at(...places[knot]), radiusAt(knot), style, 6);
  }
}
