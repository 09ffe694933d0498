import type { Vector3 } from 'three';
import type { GameEvent, RunView } from '../../../sim/read';
import type { Frame } from '../../layer';

/**
 * Turns one part of the world into effects. On each frame `onEvent` gets every event, and then `show` gets the state.
 * The simulation stops when the run is over, so presenters of the fight stop too, or their effects would hang in the air.
 */
export interface Presenter {
  onEvent?(event: GameEvent, frame: Frame): void;
  show?(frame: Frame): void;
  reset?(): void;
}

/** Where an entity is drawn in this frame. */
export function readPlace({ world, alpha }: Frame, entity: number, into: Vector3): Vector3 {
  const { x, y, z, previousX, previousY, previousZ } = world.components.Body;
  into.x = previousX[entity] + (x[entity] - previousX[entity]) * alpha;
  into.y = previousY[entity] + (y[entity] - previousY[entity]) * alpha;
  into.z = previousZ[entity] + (z[entity] - previousZ[entity]) * alpha;
  return into;
}

/** How far above its place in the simulation an enemy of this kind is drawn, in u. */
export function stiltHeightOf({ house, content }: RunView, enemyId: string): number {
  return content.headliners.has(enemyId) ? 0 : house.stiltHeight;
}
