import type { Vector3 } from 'three';
import type { GameEvent } from '../../../sim/events';
import type { Frame } from '../../layer';

/**
 * Turns one side of the world into effects. Each frame it hears every event, and is then shown the state.
 * The fight stands still for good once the run is over, so one that shows it stops then, or it would hang in the air.
 */
export interface Presenter {
  hear?(event: GameEvent, frame: Frame): void;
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

export function readTarget(event: GameEvent, into: Vector3): Vector3 {
  into.x = event.toX;
  into.y = event.toY;
  into.z = event.toZ;
  return into;
}
