import type { Blow } from '../../content/schemas/attack';
import { radians } from '../../core/maths';

/** A mark faces `turn` radians left of the aim, and lies this far from the blow's origin along and across that facing. */
export interface MarkOffset {
  turn: number;
  forward: number;
  leftward: number;
}

/** `fromMiddle` counts copies leftward from the middle one. `size` is that of the attacker's load. */
export function offsetOfMark(
  { offset, copies, volley }: Blow,
  beat: number,
  fromMiddle: number,
  size: number,
): MarkOffset {
  return {
    turn: radians(fromMiddle * (copies?.turnDegrees ?? 0) + beat * (volley?.turnDegrees ?? 0)),
    forward: offset + beat * (volley?.advance ?? 0),
    leftward: fromMiddle * (copies?.apart ?? 0) * size + beat * (volley?.sidestep ?? 0),
  };
}
