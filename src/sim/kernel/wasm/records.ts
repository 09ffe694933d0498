// The addresses of the records that belong to a body.
import { Cell, CELL_SIZE, Enemy, Gait, Kind, Region, Target, Work } from '../built/layout';
import { all, allInt, isInt, pick, plus, read, readBytes, readField, scaled, unless } from './lanes';

/** Which of these four entities are bodies in the small or the large grid. */
export function hasRow(entity: i32): v128 {
  return i32x4.ne(read(Work.row, entity), allInt(Region.SPARE_ROW));
}

export function isMoved(entity: i32): v128 {
  return unless(isInt(readBytes(Enemy.gait, entity), Gait.carried), hasRow(entity));
}

export function kindOf(entity: i32): i32 {
  return Region.END + load<i32>(Enemy.kind + (entity << 2)) * Kind.BYTES;
}

/** A body that builds a tower heads for that, and any other for its player. */
export function targetsOf(entity: i32): v128 {
  const tower = readBytes(Enemy.towerRow, entity);
  const index = pick(isInt(tower, 0), readBytes(Enemy.target, entity), tower);
  return i32x4.add(i32x4.mul(index, allInt(Target.BYTES)), allInt(Region.TARGETS));
}

/** One field of each body's target. Four bodies nearly always share one, which takes one load. */
export function readTarget(targets: v128, field: i32): v128 {
  const first = i32x4.extract_lane(targets, 0);
  return i32x4.all_true(isInt(targets, first)) ? v128.load32_splat(first + field) : readField(targets, field);
}

/** The line of a square grid on which each place lies. Lanes that hold no body may be anywhere, hence the limits. */
export function gridLines(places: v128, linesPerUnit: f32, lineCount: i32): v128 {
  const lines = i32x4.trunc_sat_f32x4_s(plus(scaled(places, linesPerUnit), all(<f32>(lineCount >> 1))));
  return i32x4.min_u(lines, allInt(lineCount - 1));
}

export function cellsAt(x: v128, z: v128, cellsPerSide: i32): v128 {
  const column = gridLines(x, 1 / CELL_SIZE, cellsPerSide);
  const line = gridLines(z, 1 / CELL_SIZE, cellsPerSide);
  const cell = i32x4.add(i32x4.mul(line, allInt(cellsPerSide)), column);
  return i32x4.add(i32x4.mul(cell, allInt(Cell.BYTES)), allInt(Region.CELLS));
}
