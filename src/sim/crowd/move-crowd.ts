// The systems that point the crowd at the players and move it.
import { length2 } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { Gait } from '../ecs/components';
import { TargetRow } from '../kernel/crowd';
import { moveBodies } from '../kernel/move-bodies';
import { placeOf } from '../rules/bodies';
import { definitionOf } from '../rules/enemies';
import { nearestPlayer, targetOf } from '../rules/players';
import { isSteered, steer, SteerRank, stopSteering } from '../rules/steering';
import { isOnStage } from '../rules/troupe';
import type { Player } from '../state/player';
import type { World } from '../state/world';

/** Each enemy looks for the nearest player this often. */
const RETARGET_TICKS = 30;
/** It turns to a player who is at less than this share of the distance to its own. */
const TURNING_SHARE = 0.75;
/** Heavies look at the map this often, each on a tick of its own. */
const RETHINK_TICKS = 12;

/** An enemy keeps to its player unless another is clearly nearer, so the crowd divides even between close partners. */
export function chooseTargets(world: World): void {
  const { players, state } = world;
  if (players.length === 1) return;
  const { Body, Enemy } = world.components;
  const enemies = world.members.Enemy;
  for (let i = state.tick % RETARGET_TICKS; i < enemies.length; i += RETARGET_TICKS) {
    const enemy = enemies[i];
    const distanceTo = ({ motor }: Player): number => length2(motor.x - Body.x[enemy], motor.z - Body.z[enemy]);
    const [target, nearest] = [targetOf(world, enemy), nearestPlayer(world, Body.x[enemy], Body.z[enemy])];
    if (!isOnStage(target) || distanceTo(nearest) < distanceTo(target) * TURNING_SHARE)
      Enemy.target[enemy] = nearest.index;
  }
  if (state.tick % RETARGET_TICKS !== 0) return;
  for (const { troupe } of players) troupe.pursuers = 0;
  for (let i = 0; i < enemies.length; i++) players[Enemy.target[enemies[i]]].troupe.pursuers++;
}

export function moveCrowd({ crowd, players, state }: World): void {
  const { targets, tuning } = crowd;
  for (const { index, motor } of players) {
    const row = aimRow(targets, index, motor, tuning.towerHeight, tuning.towerRadius);
    targets[row + TargetRow.FLOOR_Y] = motor.floorY;
    targets[row + TargetRow.VELOCITY_X] = motor.velocityX;
    targets[row + TargetRow.VELOCITY_Z] = motor.velocityZ;
    targets[row + TargetRow.IS_HUNTED] = 1;
  }
  for (const tower of state.act.towers) {
    const row = aimRow(targets, tower.row, tower, tuning.towers.height, tuning.towers.radius);
    targets[row + TargetRow.Y] = Infinity;
    targets[row + TargetRow.PACE] = tuning.towers.pace;
  }
  moveBodies(crowd, state.tick);
}

/** Fills in what every target has, and returns where its row starts. */
function aimRow(
  targets: Float32Array,
  index: number,
  { x, y, z }: Point3,
  coneHeight: number,
  coneRadius: number,
): number {
  const row = index * TargetRow.LENGTH;
  targets[row + TargetRow.X] = x;
  targets[row + TargetRow.Y] = targets[row + TargetRow.FLOOR_Y] = targets[row + TargetRow.CONE_Y] = y;
  targets[row + TargetRow.Z] = z;
  targets[row + TargetRow.CONE_HEIGHT] = coneHeight;
  targets[row + TargetRow.CONE_RADIUS] = coneRadius;
  targets[row + TargetRow.PACE] = 1;
  return row;
}

/** Steers an enemy that cannot climb along the ground toward its target. */
export function steerByRamps(world: World, enemy: number): void {
  const { Body, Enemy } = world.components;
  if (isSteered(world, enemy) && (world.state.tick + Body.serial[enemy]) % RETHINK_TICKS !== 0) return;
  const { index, motor } = targetOf(world, enemy);
  const from = placeOf(world, enemy);
  const route = world.routes[index];
  route.aimAt(motor);
  const dx = motor.x - from.x;
  const dz = motor.z - from.z;
  const closeRange = Body.radius[enemy] + 1;
  const isClose = dx * dx + dz * dz < closeRange * closeRange && Math.abs(motor.y - from.y) < 1;
  const way = { x: 0, z: 0 };
  if (isClose || !route.steer(from, way)) stopSteering(world, enemy, SteerRank.own);
  else steer(world, enemy, SteerRank.own, way.x * Enemy.speed[enemy], way.z * Enemy.speed[enemy], RETHINK_TICKS);
}

/** Those with a brain steer themselves. */
export function steerHeavies(world: World): void {
  const { large } = world.crowdGrid;
  const { gait } = world.components.Enemy;
  for (let slot = 0; slot < large.count; slot++) {
    const enemy = large.ids[slot];
    const { climbs, brain } = definitionOf(world, enemy);
    if (!climbs && !brain && gait[enemy] !== Gait.falling) steerByRamps(world, enemy);
  }
}
