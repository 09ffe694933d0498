import type { BrainDefinition } from '../../content/schemas/brain';
import { TIER_HEIGHT } from '../../core/ground-grid';
import { ticksOf } from '../../core/time';
import { readCentre, readMuzzle } from '../combat/targeting';
import type { World } from '../world';
import type { Senses } from './context';

/** Line of sight is traced this often, on a different tick for each enemy. */
const LOOK_TICKS = 10;
const GOAL_RADIUS = 1;
/** Under a tier, and over a plain jump. */
const LEDGE_HEIGHT = TIER_HEIGHT * 0.9;

export function sense(world: World, enemy: number, definition: BrainDefinition, senses: Senses): void {
  const { Body, Enemy, Brain } = world.components;
  const { tick, player } = world.state;
  const dx = player.motor.x - Body.x[enemy];
  const dz = player.motor.z - Body.z[enemy];
  senses.playerDistance = Math.sqrt(dx * dx + dz * dz);
  senses.isLevelWithPlayer = Math.abs(player.motor.y - Body.y[enemy]) < LEDGE_HEIGHT;

  const isLooking = definition.isRelentless || (tick + Body.serial[enemy]) % LOOK_TICKS === 0;
  if (definition.isRelentless) {
    Brain.seesPlayer[enemy] = 1;
  } else if (isLooking) {
    const { from, to } = world.scratch;
    const hysteresis = Brain.seesPlayer[enemy] === 1 ? world.content.config.combat.sightHysteresis : 1;
    readCentre(world, enemy, from);
    readMuzzle(world, to);
    const isInRange = senses.playerDistance <= definition.sightRange * hysteresis && isItsBusiness(world, enemy);
    Brain.seesPlayer[enemy] = isInRange && world.terrain.hasLineOfSight(from, to) ? 1 : 0;
  }
  senses.seesPlayer = Brain.seesPlayer[enemy] === 1;

  // One that has just come up through the floor came for the Performer, so it knows where they are.
  const isNewcomer = tick - Enemy.emergeTick[enemy] <= ticksOf(world.content.config.crowd.emergeSeconds) + 1;
  const wasSent = isNewcomer && Brain.isGuard[enemy] === 0;
  if ((isLooking && senses.seesPlayer) || wasSent || Enemy.lastHitTick[enemy] >= tick - 1) {
    Brain.memoryTicks[enemy] = ticksOf(definition.memorySeconds) + 1;
    Brain.goalX[enemy] = player.motor.x;
    Brain.goalZ[enemy] = player.motor.z;
  } else if (Brain.memoryTicks[enemy] > 0) {
    Brain.memoryTicks[enemy]--;
  }
  senses.isAlert = senses.seesPlayer || Brain.memoryTicks[enemy] > 0;
  senses.healthShare = Enemy.health[enemy] / Enemy.maxHealth[enemy];
  const goalX = Brain.goalX[enemy] - Body.x[enemy];
  const goalZ = Brain.goalZ[enemy] - Body.z[enemy];
  senses.isAtGoal = goalX * goalX + goalZ * goalZ < GOAL_RADIUS * GOAL_RADIUS;
  senses.hasLoot = Brain.loot[enemy] > 0;
}

/** A guard heeds only a Performer who is near its post. */
function isItsBusiness({ components: { Brain }, content, state }: World, enemy: number): boolean {
  if (Brain.isGuard[enemy] === 0) return true;
  const { combat, foes } = content.config;
  const range =
    (Brain.patrolRadius[enemy] + foes.guardRange) * (Brain.seesPlayer[enemy] === 1 ? combat.sightHysteresis : 1);
  const dx = state.player.motor.x - Brain.postX[enemy];
  const dz = state.player.motor.z - Brain.postZ[enemy];
  return dx * dx + dz * dz <= range * range;
}
