// Cloth and bulbs that hang between two points.
import type { Mood } from '../../../content/schemas/mood';
import { lerp } from '../../../core/maths';
import type { MeshWriter, Place } from './mesh-writer';
import { inTurn, sheet, times } from './shapes';

const FLAG_GAP = 0.95;
const BULB_GAP = 1.1;
const SWING = 0.3;

/** A line that sags between two ends. */
export class Span {
  readonly length: number;

  constructor(
    private readonly from: Place,
    private readonly to: Place,
    readonly sag: number,
  ) {
    this.length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  }

  /** 0 at the ends and 1 in the middle. */
  slackAt(share: number): number {
    return 4 * share * (1 - share);
  }

  at(share: number, drop = 0): Place {
    const [x, y, z] = this.from.map((start, axis) => lerp(start, this.to[axis], share));
    return [x, y - this.sag * this.slackAt(share) - drop, z];
  }

  /** Lays the cord itself. */
  string(writer: MeshWriter, pieces = 10): void {
    times(pieces, (_, share) =>
      writer.rope([this.at(share), this.at(share + 1 / pieces)], SWING * this.slackAt(share + 0.5 / pieces)),
    );
  }
}

export function hangBunting(writer: MeshWriter, span: Span, { festive }: Mood, scale = 1): void {
  const count = Math.round(span.length / (FLAG_GAP * scale));
  span.string(writer);
  times(count, (index, share) => {
    const tip = span.at(share + 0.45 / count, 0.9 * scale);
    writer.polygon([span.at(share), tip, span.at(share + 0.9 / count)], {
      colour: inTurn(festive, index),
      glow: 0.45,
      swing: SWING * span.slackAt(share),
      flutter: ({ y }) => (y === tip[1] ? 0.22 * scale : 0),
    });
  });
}

export function hangBulbs(writer: MeshWriter, span: Span, { bulbs }: Mood, scale = 1): void {
  span.string(writer);
  times(Math.round(span.length / (BULB_GAP * scale)), (order, share) => {
    writer.bulb(span.at(share, 0.15), {
      colour: inTurn(bulbs, order),
      size: 0.27 * scale,
      order,
      swing: SWING * span.slackAt(share),
    });
  });
}

/** A gathered curtain with a fringe, `depth` deep in the middle. */
export function hangSwag(writer: MeshWriter, span: Span, { tent }: Mood, depth: number): void {
  const fold = (from: number, to: number, colour: string, glow: number): void =>
    sheet(
      writer,
      8,
      1,
      (across, down) => span.at(across, lerp(from, to, down) * depth * (0.2 + 0.8 * span.slackAt(across))),
      { colour, glow, swing: 0.1 },
    );
  [0.5, 0.3, 0.55, 0.34].forEach((glow, index) => fold(index * 0.22, (index + 1) * 0.22, tent.valance, glow));
  fold(0.88, 1, tent.trim, 0.75);
}
