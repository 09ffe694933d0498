// The few shapes that all scenery is made of. Flat ones stand in the draft's x and y, facing z.
import { BoxGeometry, CylinderGeometry, LatheGeometry, PlaneGeometry, SphereGeometry, Vector2 } from 'three';
import { TAU } from '../../../core/maths';
import type { Corner, Draft, Finish, Place } from './draft';
import { inTurn, onCircle, type Outline, times } from './outlines';

/** Stands on the origin. */
export function box(draft: Draft, [width, height, depth]: Place, finish: Finish): void {
  draft.solid(new BoxGeometry(width, height, depth).translate(0, height / 2, 0), finish);
}

export function ball(draft: Draft, radius: number, finish: Finish, sides = 8): void {
  draft.solid(new SphereGeometry(radius, sides, Math.ceil(sides * 0.6)), finish);
}

/** Stands on the origin, open at both ends. */
export function tube(
  draft: Draft,
  radius: number,
  height: number,
  finish: Finish,
  sides = 10,
  topRadius = radius,
): void {
  draft.solid(new CylinderGeometry(topRadius, radius, height, sides, 1, true).translate(0, height / 2, 0), finish);
}

/** A profile of radii and heights, bottom first, turned about y. Several finishes take turns in gores. */
export function turned(draft: Draft, profile: Outline, finishes: readonly Finish[], sides = 12): void {
  const points = profile.map(([radius, height]) => new Vector2(radius, height));
  if (finishes.length === 1) return draft.solid(new LatheGeometry(points, sides), finishes[0]);
  times(sides, (gore, share) =>
    draft.solid(new LatheGeometry(points, 1, share * TAU, TAU / sides), inTurn(finishes, gore)),
  );
}

/** A curved surface. `shape` is given shares across and down it, as seen from the front. */
export function sheet(
  draft: Draft,
  columns: number,
  rows: number,
  shape: (across: number, down: number) => Place,
  finish: Finish,
): void {
  const geometry = new PlaneGeometry(1, 1, columns, rows);
  const { position, uv } = geometry.attributes;
  for (let i = 0; i < position.count; i++) position.setXYZ(i, ...shape(uv.getX(i), 1 - uv.getY(i)));
  geometry.computeVertexNormals();
  draft.solid(geometry, finish);
}

/** Centred on the origin, showing its whole swatch. */
export function panel(draft: Draft, width: number, height: number, finish: Finish): void {
  draft.solid(new PlaneGeometry(width, height), finish);
}

export function figure(draft: Draft, outline: Outline, finish: Finish): void {
  draft.polygon([[0, 0, 0], ...[...outline, outline[0]].map(([x, y]): Corner => [x, y, 0])], finish);
}

/** A figure that rises to a point at its middle on both faces, so that its facets catch the light. */
export function faceted(draft: Draft, outline: Outline, depth: number, finish: Finish): void {
  outline.forEach(([x, y], index) => {
    const [nextX, nextY] = inTurn(outline, index + 1);
    draft.polygon(
      [
        [0, 0, depth],
        [x, y, 0],
        [nextX, nextY, 0],
      ],
      finish,
    );
    draft.polygon(
      [
        [0, 0, -depth],
        [nextX, nextY, 0],
        [x, y, 0],
      ],
      finish,
    );
  });
}

/** A flat ring, or the arc of one between two shares of a turn. Several finishes take turns. */
export function hoop(
  draft: Draft,
  inner: number,
  outer: number,
  finishes: readonly Finish[],
  sides = 32,
  [from, to] = [0, 1],
): void {
  const corner = (radius: number, side: number): Corner => [
    ...onCircle(radius, from + ((to - from) * side) / sides),
    0,
  ];
  times(sides, (side) =>
    draft.polygon(
      [corner(inner, side), corner(outer, side), corner(outer, side + 1), corner(inner, side + 1)],
      inTurn(finishes, side),
    ),
  );
}

/** A flat bar between two points. */
export function strut(
  draft: Draft,
  [fromX, fromY]: readonly number[],
  [toX, toY]: readonly number[],
  width: number,
  finish: Finish,
): void {
  const middle = draft.at((fromX + toX) / 2, (fromY + toY) / 2, 0).rolled(Math.atan2(toY - fromY, toX - fromX));
  panel(middle, Math.hypot(toX - fromX, toY - fromY), width, finish);
}

export function bulbsAlong(draft: Draft, outline: Outline, colours: readonly string[], size: number): void {
  outline.forEach(([x, y], order) => draft.bulb([x, y, 0], { colour: inTurn(colours, order), size, order }));
}
