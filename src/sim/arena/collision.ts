// The one collision rule for everything that walks: a disc against cell planes, props and the barrier.
import { CELL_SIZE } from '../../core/ground-grid';
import type { Terrain } from './terrain';

const HALF_CELL = CELL_SIZE / 2;
/** Planes that differ by less than this where they meet are one surface, as at the foot of a ramp. */
const SEAM_HEIGHT = 0.02;

/** The input and output of `collide`. Reused, so that moving a body allocates nothing. */
export class Mover {
  /** Where it wants to be; afterwards, where it is. At most `radius` from where it was. */
  x = 0;
  y = 0;
  z = 0;
  /** Where it was, which is known to be free. */
  fromX = 0;
  fromZ = 0;
  radius = 0;
  stepHeight = 0;
  /** Rise per u. Steeper ground is a wall. */
  maxSlope = 1;

  /** The highest surface under its feet. */
  floorY = 0;
  isBlocked = false;
  /** Away from whatever blocked it. */
  normalX = 0;
  normalZ = 0;
  /** It was blocked by a platform or a ramp's side, which it touched at the contact point. */
  isAtWall = false;
  contactX = 0;
  contactZ = 0;
}

export function collide(terrain: Terrain, mover: Mover): void {
  mover.isBlocked = false;
  mover.isAtWall = false;
  mover.floorY = -Infinity;
  keepOutOfProps(terrain, mover);
  keepInsideBarrier(terrain, mover);
  const propFloorY = mover.floorY;
  if (!keepOutOfWalls(terrain, mover) || isPastBarrier(terrain, mover)) {
    // Wedged between two things: the only place known to be free is the last one.
    mover.x = mover.fromX;
    mover.z = mover.fromZ;
    mover.floorY = propFloorY;
    if (!keepOutOfWalls(terrain, mover)) mover.floorY = terrain.heightAt(mover.x, mover.z);
    mover.x = mover.fromX;
    mover.z = mover.fromZ;
  }
}

function isPastBarrier({ arena }: Terrain, mover: Mover): boolean {
  const limit = arena.radius - mover.radius + 0.01;
  return mover.x * mover.x + mover.z * mover.z > limit * limit;
}

function keepInsideBarrier({ arena }: Terrain, mover: Mover): void {
  const limit = arena.radius - mover.radius;
  const distance = Math.sqrt(mover.x * mover.x + mover.z * mover.z);
  if (distance <= limit) return;
  mover.isBlocked = true;
  mover.normalX = -mover.x / distance;
  mover.normalZ = -mover.z / distance;
  mover.x = -mover.normalX * limit;
  mover.z = -mover.normalZ * limit;
}

function keepOutOfProps({ arena, propStarts, props }: Terrain, mover: Mover): void {
  const half = arena.cellsPerSide / 2;
  const cell = ((mover.z / CELL_SIZE + half) | 0) * arena.cellsPerSide + ((mover.x / CELL_SIZE + half) | 0);
  for (let i = propStarts[cell]; i < propStarts[cell + 1]; i++) {
    const prop = props[i];
    const dx = mover.x - prop.x;
    const dz = mover.z - prop.z;
    const reach = prop.radius + mover.radius;
    const distance = Math.sqrt(dx * dx + dz * dz);
    if (distance >= reach) continue;
    if (prop.top <= mover.y + mover.stepHeight) {
      mover.floorY = Math.max(mover.floorY, prop.top);
      continue;
    }
    mover.isBlocked = true;
    mover.normalX = distance > 0 ? dx / distance : 1;
    mover.normalZ = distance > 0 ? dz / distance : 0;
    mover.x = prop.x + mover.normalX * reach;
    mover.z = prop.z + mover.normalZ * reach;
  }
}

/**
 * False when the centre itself is inside a wall. A foot is narrower than a cell, so it can touch only the
 * neighbours on the near side. The grid arithmetic is written out because this runs for thousands of bodies.
 */
function keepOutOfWalls({ arena }: Terrain, mover: Mover): boolean {
  const { heights, slopesX, slopesZ, cellsPerSide } = arena;
  const half = cellsPerSide / 2;
  const column = (mover.x / CELL_SIZE + half) | 0;
  const row = (mover.z / CELL_SIZE + half) | 0;
  const own = row * cellsPerSide + column;
  const centreX = (column + 0.5 - half) * CELL_SIZE;
  const centreZ = (row + 0.5 - half) * CELL_SIZE;
  // Positions from here on are measured from the centre of the mover's own cell.
  let x = mover.x - centreX;
  let z = mover.z - centreZ;
  const ownHeight = heights[own] + slopesX[own] * x + slopesZ[own] * z;
  if (ownHeight > mover.y + mover.stepHeight + mover.radius * mover.maxSlope) return false;

  const sideX = x < 0 ? -1 : 1;
  const sideZ = z < 0 ? -1 : 1;
  // The two sides come before the corner, so that the joint between two cells of one wall does not snag.
  for (let neighbour = 1; neighbour <= 3; neighbour++) {
    const stepX = (neighbour & 1) * sideX;
    const stepZ = (neighbour >> 1) * sideZ;
    const touchX = stepX === 0 ? x : stepX * HALF_CELL;
    const touchZ = stepZ === 0 ? z : stepZ * HALF_CELL;
    const distanceSquared = (x - touchX) * (x - touchX) + (z - touchZ) * (z - touchZ);
    if (distanceSquared >= mover.radius * mover.radius) continue;

    const cell = own + stepZ * cellsPerSide + stepX;
    const slopeX = slopesX[cell];
    const slopeZ = slopesZ[cell];
    const isTooSteep = slopeX * slopeX + slopeZ * slopeZ > mover.maxSlope * mover.maxSlope;
    const height = isTooSteep
      ? heights[cell] + (Math.abs(slopeX) + Math.abs(slopeZ)) * HALF_CELL
      : heights[cell] + slopeX * (touchX - stepX * CELL_SIZE) + slopeZ * (touchZ - stepZ * CELL_SIZE);
    const lip = height - (heights[own] + slopesX[own] * touchX + slopesZ[own] * touchZ);
    if (lip <= SEAM_HEIGHT) continue;
    if (height <= mover.y + mover.stepHeight) {
      mover.floorY = Math.max(mover.floorY, height);
      continue;
    }
    if (lip <= mover.stepHeight) continue;

    const distance = Math.sqrt(distanceSquared);
    if (distance === 0) return false;
    mover.isBlocked = true;
    mover.isAtWall = true;
    mover.normalX = (x - touchX) / distance;
    mover.normalZ = (z - touchZ) / distance;
    mover.contactX = centreX + touchX;
    mover.contactZ = centreZ + touchZ;
    x = touchX + mover.normalX * mover.radius;
    z = touchZ + mover.normalZ * mover.radius;
  }
  mover.x = centreX + x;
  mover.z = centreZ + z;
  mover.floorY = Math.max(mover.floorY, heights[own] + slopesX[own] * x + slopesZ[own] * z);
  return true;
}
