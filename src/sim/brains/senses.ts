import type { BrainDefinition } from '../../content/schemas/brain';
import { TIER_HEIGHT } from '../../core/ground-grid';
import { ticksOf } from '../../core/time';
import { centreOf, isElite } from '../rules/enemies';
import { muzzleOf, targetOf } from '../rules/players';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import type { Senses } from './context';
import { countMarksAimedAt } from './marks';

/** Line of sight is traced this often, on a different tick for each enemy. */
const LOOK_TICKS = 10;
const GOAL_RADIUS = 1;
/** Under a tier, and over a plain jump. */
const LEDGE_HEIGHT = TIER_HEIGHT * 0.9;

export function sense(world: World, enemy: number, definition: BrainDefinition): Senses {
  const { Body, Enemy, Brain } = world.components;
  const { tick } = world.state;
  const player = targetOf(world, enemy);
  const dx = player.motor.x - Body.x[enemy];
  const dz = player.motor.z - Body.z[enemy];
  const playerDistance = Math.sqrt(dx * dx + dz * dz);

  const isLooking = definition.isRelentless || (tick + Body.serial[enemy]) % LOOK_TICKS === 0;
  if (definition.isRelentless) {
    Brain.seesPlayer[enemy] = 1;
  } else if (isLooking) {
    const hysteresis = Brain.seesPlayer[enemy] === 1 ? world.content.config.combat.sightHysteresis : 1;
    const isInRange = playerDistance <= definition.sightRange * hysteresis && isNearPost(world, enemy, player);
    Brain.seesPlayer[enemy] =
      isInRange && world.terrain.hasLineOfSight(centreOf(world, enemy), muzzleOf(world, player)) ? 1 : 0;
  }
  const seesPlayer = Brain.seesPlayer[enemy] === 1;

  // One that has just come up through the floor came for the Performer, so it knows where they are.
  const isNewcomer = tick - Enemy.emergeTick[enemy] <= ticksOf(world.content.config.crowd.emergeSeconds) + 1;
  const wasSent = isNewcomer && Brain.isGuard[enemy] === 0;
  if ((isLooking && seesPlayer) || wasSent || Enemy.lastHitTick[enemy] >= tick - 1) {
    Brain.memoryTicks[enemy] = ticksOf(definition.memorySeconds) + 1;
    Brain.goalX[enemy] = player.motor.x;
    Brain.goalZ[enemy] = player.motor.z;
  } else if (Brain.memoryTicks[enemy] > 0) {
    Brain.memoryTicks[enemy]--;
  }
  const goalX = Brain.goalX[enemy] - Body.x[enemy];
  const goalZ = Brain.goalZ[enemy] - Body.z[enemy];
  return {
    seesPlayer,
    isAlert: seesPlayer || Brain.memoryTicks[enemy] > 0,
    playerDistance,
    isLevelWithPlayer: Math.abs(player.motor.y - Body.y[enemy]) < LEDGE_HEIGHT,
    healthShare: Enemy.health[enemy] / Enemy.maxHealth[enemy],
    isAtGoal: goalX * goalX + goalZ * goalZ < GOAL_RADIUS * GOAL_RADIUS,
    hasLoot: Brain.loot[enemy] > 0,
    mustWait: seesPlayer && mustWait(world, enemy, player),
  };
}

/** Elites and Headliners never wait, so specialists make way for them. */
function mustWait(world: World, enemy: number, player: Player): boolean {
  if (enemy === world.state.act.headlinerEntity || isElite(world, enemy)) return false;
  return countMarksAimedAt(world, player) >= world.content.config.foes.waitsAtMarks;
}

/** A guard heeds only a Performer who is near its post. */
function isNearPost({ components: { Brain }, content }: World, enemy: number, { motor }: Player): boolean {
  if (Brain.isGuard[enemy] === 0) return true;
  const { combat, foes } = content.config;
  const range =
    (Brain.patrolRadius[enemy] + foes.guardRange) * (Brain.seesPlayer[enemy] === 1 ? combat.sightHysteresis : 1);
  const dx = motor.x - Brain.postX[enemy];
  const dz = motor.z - Brain.postZ[enemy];
  return dx * dx + dz * dz <= range * range;
}
