// Landmarks stand on the origin and face z. They keep within 12 u of it each way, and under 27 u.
import type { Mood } from '../../../../content/schemas/mood';
import { PALETTE } from '../../../../core/palette';
import type { Draft, Finish } from '../draft';
import { ovalOutline } from '../outlines';
import { figure, hoop, strut } from '../shapes';

export type Landmark = (draft: Draft, mood: Mood) => void;

/** Floodlit: from across the tent, only colour tells. */
export function lit(colour: string, glow = 0.85): Finish {
  return { colour, glow };
}

export function disc(draft: Draft, radius: number, finish: Finish): void {
  figure(draft, ovalOutline(radius, radius, radius > 3 ? 32 : 14), finish);
}

/** Like everyone else who watches, a landmark has one. */
export function eye(draft: Draft, radius: number, iris: string): void {
  disc(draft, radius * 1.1, lit(PALETTE.ink));
  disc(draft.at(0, 0, 0.1), radius, lit('#fff8e8', 1));
  disc(draft.at(0, -radius * 0.2, 0.2), radius * 0.58, lit(iris));
  disc(draft.at(0, -radius * 0.2, 0.3), radius * 0.32, lit(PALETTE.ink));
  disc(draft.at(radius * 0.2, radius * 0.02, 0.4), radius * 0.14, lit('#ffffff', 1));
}

export function smile(draft: Draft, radius: number, width: number, colour: string): void {
  hoop(draft, radius - width, radius, [lit(colour)], 12, [0.33, 0.67]);
}

/** An A-frame that holds something up at a height. */
export function trestle(draft: Draft, height: number, finish: Finish): void {
  const frame = draft.at(0, 0, -0.8);
  for (const side of [-1, 1]) strut(frame, [side * height * 0.42, 0], [0, height], 0.9, finish);
  for (const share of [0.25, 0.5])
    strut(
      frame,
      [-height * 0.42 * (1 - share), height * share],
      [height * 0.42 * (1 - share), height * share],
      0.5,
      finish,
    );
}
