// Landmarks stand on the origin and face z. They keep within 12 u of it each way, and under 27 u.
import type { Mood } from '../../../../content/schemas/mood';
import { PALETTE } from '../../../../core/palette';
import type { MeshWriter, FaceStyle } from '../mesh-writer';
import { polygon, hoop, ovalOutline, strut } from '../shapes';

export type LandmarkBuilder = (writer: MeshWriter, mood: Mood) => void;

/** Self-lit, because at a distance only its colour shows. */
export function lit(colour: string, glow = 0.85): FaceStyle {
  return { colour, glow };
}

export function disc(writer: MeshWriter, radius: number, style: FaceStyle): void {
  polygon(writer, ovalOutline(radius, radius, radius > 3 ? 32 : 14), style);
}

/** Every landmark has a single eye, like the spectators. */
export function eye(writer: MeshWriter, radius: number, iris: string): void {
  disc(writer, radius * 1.1, lit(PALETTE.ink));
  disc(writer.at(0, 0, 0.1), radius, lit('#fff8e8', 1));
  disc(writer.at(0, -radius * 0.2, 0.2), radius * 0.58, lit(iris));
  disc(writer.at(0, -radius * 0.2, 0.3), radius * 0.32, lit(PALETTE.ink));
  disc(writer.at(radius * 0.2, radius * 0.02, 0.4), radius * 0.14, lit('#ffffff', 1));
}

export function smile(writer: MeshWriter, radius: number, width: number, colour: string): void {
  hoop(writer, radius - width, radius, [lit(colour)], 12, [0.33, 0.67]);
}

/** An A-frame that holds something up at a height. */
export function trestle(writer: MeshWriter, height: number, style: FaceStyle): void {
  const frame = writer.at(0, 0, -0.8);
  for (const side of [-1, 1]) strut(frame, [side * height * 0.42, 0], [0, height], 0.9, style);
  for (const share of [0.25, 0.5])
    strut(
      frame,
      [-height * 0.42 * (1 - share), height * share],
      [height * 0.42 * (1 - share), height * share],
      0.5,
      style,
    );
}
