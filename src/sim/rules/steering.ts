// Who steers an enemy. With no order in force, the kernel walks it toward its target.
import type { World, WorldView } from '../state/world';

/** In rising order: while an order lasts, one of a lower rank does not replace it. */
export const SteerRank = { formation: 0, surge: 1, own: 2, lure: 3, ovation: 4 } as const;

type Rank = (typeof SteerRank)[keyof typeof SteerRank];

/** Has it move at this velocity, in u/s, for a while. */
export function steer(world: World, enemy: number, rank: Rank, x: number, z: number, ticks: number): void {
  const { Enemy } = world.components;
  if (isSteered(world, enemy) && Enemy.steerRank[enemy] > rank) return;
  Enemy.steerRank[enemy] = rank;
  Enemy.steerX[enemy] = x;
  Enemy.steerZ[enemy] = z;
  Enemy.steerTicks[enemy] = ticks;
}

/** Ends any order up to this rank. */
export function stopSteering(world: World, enemy: number, rank: Rank = SteerRank.ovation): void {
  steer(world, enemy, rank, 0, 0, 0);
}

export function isSteered({ components }: WorldView, enemy: number): boolean {
  return components.Enemy.steerTicks[enemy] > 0;
}

/** Crouching for a surge, charging in one, or tumbling off a pile. */
export function isSurging(world: WorldView, enemy: number): boolean {
  return isSteered(world, enemy) && world.components.Enemy.steerRank[enemy] === SteerRank.surge;
}

/** A small member of the crowd that nobody holds. */
export function isPlainBody({ components: { Enemy }, crowdGrid, content }: World, enemy: number): boolean {
  const kind = Enemy.kind[enemy];
  return crowdGrid.isSmallByKind[kind] === 1 && !content.bestiary.list[kind].brain && Enemy.holderSerial[enemy] === 0;
}

/** One with nothing else to do. */
export function isFreeBody(world: World, enemy: number): boolean {
  return isPlainBody(world, enemy) && world.components.Enemy.towerRow[enemy] === 0 && !isSteered(world, enemy);
}
