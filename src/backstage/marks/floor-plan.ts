// A blow's marks from above, for an attacker at (0, 0) who aims along x. Like an SVG's, y runs to the attacker's right.
import type { FieldPath } from '../../content/problem';
import type { Blow } from '../../content/schemas/attack';
import { degreesOf, radians, TAU } from '../../core/maths';
import { offsetOfMark } from '../../sim/brains/mark-offset';

export type RangedBlow = Blow & { range?: number };

export interface Point {
  x: number;
  y: number;
}

export interface MarkPlace extends Point {
  /** In radians, from x toward y. */
  angle: number;
  beat: number;
  fromMiddle: number;
}

/** Something to drag, which sets one number. */
export interface Handle {
  label: string;
  field: FieldPath;
  at: Point;
  /** The number, if the handle stood at this point. */
  read: (point: Point) => number;
  unit: 'u' | '°';
}

/** Where the Performer stands for a blow that has no range, in u. */
const USUAL_DISTANCE = 4;
/** The range's handle stands this far round from the Performer, clear of the mark's own. */
const RANGE_ANGLE = radians(38);
const ESCAPE = { bearings: 72, step: 0.1, farthest: 80 };

const polar = (length: number, angle: number): Point => ({ x: length * Math.cos(angle), y: length * Math.sin(angle) });

export const performerOf = ({ range = USUAL_DISTANCE }: RangedBlow): Point => ({ x: range, y: 0 });

function toFloor(mark: Point & { angle: number }, { x, y }: Point): Point {
  const along = polar(1, mark.angle);
  return { x: mark.x + x * along.x - y * along.y, y: mark.y + x * along.y + y * along.x };
}

function toMark(mark: MarkPlace, { x, y }: Point): Point {
  return toFloor({ x: 0, y: 0, angle: -mark.angle }, { x: x - mark.x, y: y - mark.y });
}

const originOf = (blow: RangedBlow): Point => (blow.origin === 'self' ? { x: 0, y: 0 } : performerOf(blow));

/** Beat by beat, for a Performer who stands still. */
export function listMarks(blow: RangedBlow): MarkPlace[] {
  const copies = blow.copies?.count ?? 1;
  return Array.from({ length: copies * (blow.volley?.count ?? 1) }, (_, index) => {
    const [beat, fromMiddle] = [Math.floor(index / copies), (index % copies) - (copies - 1) / 2];
    const { turn, forward, leftward } = offsetOfMark(blow, beat, fromMiddle, 1);
    return {
      ...toFloor({ ...originOf(blow), angle: -turn }, { x: forward, y: -leftward }),
      angle: -turn,
      beat,
      fromMiddle,
    };
  });
}

export function isInMark({ hitbox }: Blow, mark: MarkPlace, point: Point): boolean {
  const { x, y } = toMark(mark, point);
  if (hitbox.shape === 'lane') return x >= 0 && x <= hitbox.length && Math.abs(y) <= hitbox.width / 2;
  const distance = Math.hypot(x, y);
  if (distance > hitbox.radius) return false;
  return hitbox.shape === 'circle'
    ? distance >= hitbox.holeRadius
    : x >= distance * Math.cos(radians(hitbox.arcDegrees / 2));
}

/** How far the Performer must run to be clear of the first beat, in u. 0 if it misses them. */
export function escapeDistanceOf(blow: RangedBlow): number {
  const marks = listMarks(blow).filter(({ beat }) => beat === 0);
  const from = { ...performerOf(blow), angle: 0 };
  for (let distance = 0; distance < ESCAPE.farthest; distance += ESCAPE.step) {
    for (let bearing = 0; bearing < ESCAPE.bearings; bearing++) {
      const point = toFloor(from, polar(distance, (TAU * bearing) / ESCAPE.bearings));
      if (!marks.some((mark) => isInMark(blow, mark, point))) return distance;
    }
  }
  return ESCAPE.farthest;
}

/** A box that holds one mark, as its corners on the floor. */
export function cornersOf({ hitbox }: Blow, mark: MarkPlace): Point[] {
  if (hitbox.shape === 'lane')
    return [0, hitbox.length].flatMap((x) => [-0.5, 0.5].map((side) => toFloor(mark, { x, y: side * hitbox.width })));
  const arc = hitbox.shape === 'cone' ? radians(hitbox.arcDegrees) : TAU;
  return [
    mark,
    ...Array.from({ length: 17 }, (_, step) => toFloor(mark, polar(hitbox.radius, arc * (step / 16 - 0.5)))),
  ];
}

type LocalHandle = [label: string, key: string, at: Point, read: (local: Point) => number, unit?: '°'];

function listSizeHandles({ hitbox }: Blow): LocalHandle[] {
  const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
  switch (hitbox.shape) {
    case 'circle': {
      const hole: LocalHandle = ['Safe middle', 'holeRadius', { x: 0, y: hitbox.holeRadius }, lengthOf];
      return [['Radius', 'radius', polar(hitbox.radius, -TAU / 8), lengthOf], ...(hitbox.holeRadius > 0 ? [hole] : [])];
    }
    case 'lane':
      return [
        ['Length', 'length', { x: hitbox.length, y: 0 }, ({ x }) => x],
        ['Width', 'width', { x: hitbox.length / 2, y: -hitbox.width / 2 }, ({ y }) => -2 * y],
      ];
    case 'cone': {
      const edge = polar(hitbox.radius * 0.75, -radians(hitbox.arcDegrees / 2));
      return [
        ['Radius', 'radius', { x: hitbox.radius, y: 0 }, lengthOf],
        ['Opening', 'arcDegrees', edge, ({ x, y }) => 2 * Math.abs(degreesOf(Math.atan2(y, x))), '°'],
      ];
    }
  }
}

/** The outermost copy sets how far they fan out or, in a row, how far apart they lie. */
function spreadHandleOf(blow: RangedBlow, outermost: MarkPlace): Handle {
  const { hitbox, copies } = blow;
  const origin = originOf(blow);
  if (copies!.turnDegrees === 0)
    return {
      label: 'Apart',
      field: ['copies', 'apart'],
      at: outermost,
      read: ({ y }) => -y / outermost.fromMiddle,
      unit: 'u',
    };
  const reach = hitbox.shape === 'lane' ? hitbox.length : hitbox.radius;
  const read = ({ x, y }: Point): number => {
    const beyond = Math.atan2(y - origin.y, x - origin.x) - outermost.angle;
    return -degreesOf(outermost.angle + Math.atan2(Math.sin(beyond), Math.cos(beyond))) / outermost.fromMiddle;
  };
  return {
    label: 'Fan',
    field: ['copies', 'turnDegrees'],
    at: toFloor(outermost, { x: reach * 0.9, y: 0 }),
    read,
    unit: '°',
  };
}

/** The first moves the whole mark. */
export function listHandles(blow: RangedBlow): Handle[] {
  const marks = listMarks(blow);
  const copies = blow.copies?.count ?? 1;
  const main = marks[(copies - 1) >> 1];
  const handles: Handle[] = [
    { label: 'Offset', field: ['offset'], at: main, read: (point) => blow.offset + toMark(main, point).x, unit: 'u' },
    ...listSizeHandles(blow).map(([label, key, at, read, unit]): Handle => ({
      label,
      field: ['hitbox', key],
      at: toFloor(main, at),
      read: (point) => read(toMark(main, point)),
      unit: unit ?? 'u',
    })),
  ];
  if (blow.range !== undefined)
    handles.push({
      label: 'Range',
      field: ['range'],
      at: polar(blow.range, RANGE_ANGLE),
      read: ({ x, y }) => Math.hypot(x, y),
      unit: 'u',
    });
  if (blow.copies) handles.push(spreadHandleOf(blow, marks[copies - 1]));
  const last = marks[marks.length - copies + ((copies - 1) >> 1)];
  const advance = blow.volley?.advance ?? 0;
  if (advance !== 0)
    handles.push({
      label: 'Advance',
      field: ['volley', 'advance'],
      at: last,
      read: (point) => advance + toMark(last, point).x / last.beat,
      unit: 'u',
    });
  return handles;
}
