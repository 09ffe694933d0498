import { TAU } from '../../../core/maths';
import { nextUnit } from '../../../core/random';
import type { BuildContext } from './build-context';
import { drawProp } from './draw-prop';
import { stringOverheads } from './overheads';
import { turned } from './shapes';

/** Each prop is stretched to fill its collision cylinder. */
export function buildProps(context: BuildContext): void {
  const { arena, props, mood, random } = context;
  for (const { kind, x, y, z, radius, height, heading = nextUnit(random) * TAU } of arena.props) {
    const writer = context.writer.at(x, y, z, heading);
    const across = radius / props[kind].radius;
    drawProp(context, writer.scaled(across, height / props[kind].height, across), kind);
    if (!writer.isFull) continue;
    // Bodies meet it all the same, so it must be seen.
    const profile = [
      [radius, 0],
      [radius, height],
      [0, height],
    ];
    turned(writer, profile, [{ colour: mood.tent.valance }], 8);
  }
  stringOverheads(context);
}
