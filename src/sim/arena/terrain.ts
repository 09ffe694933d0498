import { CELL_SIZE, MAX_FOOT_RADIUS, TIER_HEIGHT } from '../../core/ground-grid';
import { length2, length3 } from '../../core/maths';
import { type Point3, ReusedPoint } from '../../core/vectors';
import { type Arena, cellCentreX, cellCentreZ, gridLine, type Prop } from './arena';
import { patchAt } from './footprints';
import { driftOf } from './patches';

const SIGHT_STEP = 0.5;

/** A prop as a collider. One class gives V8 one object shape, so reading these numbers does not allocate. */
class Cylinder {
  readonly kind: Prop['kind'];
  x = 0;
  z = 0;
  radius = 0;
  top = 0;

  constructor(prop: Prop) {
    this.kind = prop.kind;
    this.x = prop.x;
    this.z = prop.z;
    this.radius = prop.radius;
    this.top = prop.y + prop.height;
  }
}

/** An arena with the look-up tables that make questions about it quick. Derived, so never saved. */
export class Terrain {
  /** The props that a body in cell c can touch are `props[propStarts[c] .. propStarts[c + 1]]`. */
  readonly propStarts: Int32Array;
  readonly props: readonly Cylinder[];
  /** 1 where the ground is level and nothing, barrier included, is within a step of a body in the cell. */
  readonly isOpen: Uint8Array;
  /** By cell, for whoever stands on its ground: shares of speed and of agility, and the u/s that carry them. */
  readonly paces: Float32Array;
  readonly grips: Float32Array;
  readonly driftsX: Float32Array;
  readonly driftsZ: Float32Array;
  private readonly probe = new ReusedPoint();
  private readonly surface = new ReusedPoint();

  constructor(readonly arena: Arena) {
    const propsByCell = listPropsByCell(arena);
    const listed: Cylinder[] = [];
    this.isOpen = new Uint8Array(arena.heights.length);
    this.propStarts = new Int32Array(arena.heights.length + 1);
    for (let cell = 0; cell < arena.heights.length; cell++) {
      const props = propsByCell.get(cell);
      if (props) listed.push(...props);
      else this.isOpen[cell] = Number(isLevel(arena, cell));
      this.propStarts[cell + 1] = listed.length;
    }
    this.props = listed;
    this.paces = new Float32Array(arena.heights.length).fill(1);
    this.grips = this.paces.slice();
    this.driftsX = new Float32Array(arena.heights.length);
    this.driftsZ = this.driftsX.slice();
    if (arena.patches.length > 0) this.readPatches();
  }

  private readPatches(): void {
    const { arena } = this;
    arena.cellKinds.forEach((_, cell) => {
      const [x, z] = [cellCentreX(arena, cell), cellCentreZ(arena, cell)];
      const patch = patchAt(arena, x, z);
      if (!patch) return;
      this.paces[cell] = patch.pace;
      this.grips[cell] = patch.grip;
      ({ x: this.driftsX[cell], z: this.driftsZ[cell] } = driftOf(patch, x, z));
    });
  }

  /** The top of whatever stands at a place, props included. */
  heightAt(x: number, z: number): number {
    this.surface.x = x;
    this.surface.z = z;
    this.dropOntoSurface(this.surface);
    return this.surface.y;
  }

  /** Sets the point's y to `heightAt` it. Hot loops pass points, because numbers are boxed on their way into a call. */
  dropOntoSurface(point: Point3): void {
    point.y = Infinity;
    this.dropOntoFooting(point);
  }

  /** The same for a thing that passes through props: it mounts only those within a tier of the point's height. */
  dropOntoFooting(point: Point3): void {
    const { arena } = this;
    const highestTop = point.y + TIER_HEIGHT;
    const half = arena.cellsPerSide / 2;
    const column = Math.max(0, Math.min(arena.cellsPerSide - 1, (point.x / CELL_SIZE + half) | 0));
    const row = Math.max(0, Math.min(arena.cellsPerSide - 1, (point.z / CELL_SIZE + half) | 0));
    const cell = row * arena.cellsPerSide + column;
    point.y = arena.heights[cell];
    if (this.isOpen[cell] === 1) return;
    point.y += arena.slopesX[cell] * (point.x - (column + 0.5 - half) * CELL_SIZE);
    point.y += arena.slopesZ[cell] * (point.z - (row + 0.5 - half) * CELL_SIZE);
    for (let i = this.propStarts[cell]; i < this.propStarts[cell + 1]; i++) {
      const prop = this.props[i];
      const dx = point.x - prop.x;
      const dz = point.z - prop.z;
      const isOverIt = dx * dx + dz * dz < prop.radius * prop.radius;
      if (isOverIt && prop.top <= highestTop) point.y = Math.max(point.y, prop.top);
    }
  }

  isSolidAt(point: Point3): boolean {
    const { surface } = this;
    surface.x = point.x;
    surface.z = point.z;
    this.dropOntoSurface(surface);
    return point.y < surface.y;
  }

  hasLineOfSight(from: Point3, to: Point3): boolean {
    const steps = Math.ceil(length3(to.x - from.x, to.y - from.y, to.z - from.z) / SIGHT_STEP);
    for (let step = 1; step < steps; step++) {
      const share = step / steps;
      this.probe.x = from.x + (to.x - from.x) * share;
      this.probe.y = from.y + (to.y - from.y) * share;
      this.probe.z = from.z + (to.z - from.z) * share;
      if (this.isSolidAt(this.probe)) return false;
    }
    return true;
  }
}

function listPropsByCell(arena: Arena): Map<number, Cylinder[]> {
  const propsByCell = new Map<number, Cylinder[]>();
  for (const prop of arena.props) {
    const cylinder = new Cylinder(prop);
    const { x, z, radius } = prop;
    const reach = radius + MAX_FOOT_RADIUS;
    for (let row = gridLine(arena, z - reach); row <= gridLine(arena, z + reach); row++) {
      for (let column = gridLine(arena, x - reach); column <= gridLine(arena, x + reach); column++) {
        const cell = row * arena.cellsPerSide + column;
        propsByCell.set(cell, [...(propsByCell.get(cell) ?? []), cylinder]);
      }
    }
  }
  return propsByCell;
}

function isLevel(arena: Arena, cell: number): boolean {
  if (length2(cellCentreX(arena, cell), cellCentreZ(arena, cell)) > arena.radius - 1.5 * CELL_SIZE) return false;
  for (let row = -1; row <= 1; row++) {
    for (let column = -1; column <= 1; column++) {
      const other = cell + row * arena.cellsPerSide + column;
      const isFlat = arena.slopesX[other] === 0 && arena.slopesZ[other] === 0;
      if (!isFlat || arena.heights[other] !== arena.heights[cell]) return false;
    }
  }
  return true;
}
