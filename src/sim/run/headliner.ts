// The Headliner's arrival and defeat.
import { cos, floorExactly, sin } from '../../core/maths';
import { secondsOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { billedHeadliner, isSoldOut, ticksIntoEncore } from '../rules/clock';
import { gainTickets } from '../rules/earnings';
import { emitAtBody } from '../rules/emit';
import { pickPlayer } from '../rules/players';
import { spawnEnemy } from '../rules/spawn';
import { findSpawnSpot, isFreeGround } from '../rules/spawn-spot';
import { NEVER } from '../state/build';
import { NO_PLAYER } from '../state/player';
import type { Kill, World } from '../state/world';

/** With no room close by, the Headliner looks as far out as a crowd of this many would. */
const WIDER_SEARCH_BODIES = 1000;
/** The centre ring is always clear of scenery, so nobody who must come is late for want of room. */
export const CENTRE_RING = { x: 0, z: 0 } as const;

/** Does nothing once it has arrived. It comes up where a camera is looking, if there is room. */
export function bringOnHeadliner(world: World): void {
  const { act } = world.state;
  if (act.headlinerArrivedTick !== NEVER || act.headlinerEntity !== NO_ENTITY) return;
  const id = billedHeadliner(world);
  const player = pickPlayer(world);
  const distance = world.content.config.crowd.spawnDistance + 2;
  const ahead = {
    x: player.motor.x + sin(player.aimHeading) * distance,
    z: player.motor.z + cos(player.aimHeading) * distance,
  };
  const spot = isFreeGround(world, ahead, 0)
    ? ahead
    : (findSpawnSpot(world, player) ?? findSpawnSpot(world, player, 0, WIDER_SEARCH_BODIES) ?? CENTRE_RING);
  const headliner = spawnEnemy(world, world.content.bestiary.indexOf(id), spot.x, spot.z);
  // With the pool full, it tries again on the next tick.
  if (headliner === NO_ENTITY) return;
  act.headlinerEntity = headliner;
  if (isSoldOut(world)) toughenForRound(world, headliner, act.headlinersArrived);
  else act.headlinerArrivedTick = act.ticks;
  act.headlinerDefeat = null;
  act.headlinersArrived++;
  emitAtBody(world, NO_PLAYER, headliner, { type: 'headliner-arrived', enemy: id });
}

/** In Sold Out the Headliners come round again. */
export function toughenForRound(
  { acts, content, components: { Enemy } }: World,
  headliner: number,
  earlierArrivals: number,
): void {
  const round = Math.floor(earlierArrivals / acts.length);
  const health = Enemy.maxHealth[headliner] * (1 + round * content.config['sold-out'].headlinerHealthPerRound);
  Enemy.health[headliner] = Enemy.maxHealth[headliner] = Math.round(health);
}

/** Told of each kill. */
export function noteHeadlinerDefeat(world: World, { enemy, killer }: Kill): void {
  const { act } = world.state;
  if (enemy !== act.headlinerEntity) return;
  const tuning = world.content.config.run;
  const id = billedHeadliner(world);
  act.headlinerDefeat = { ...placeOf(world, enemy), tick: act.ticks };
  act.headlinerEntity = NO_ENTITY;
  const secondsLeft = isSoldOut(world) ? 0 : secondsOf(Math.max(0, -ticksIntoEncore(act, tuning)));
  const tickets = gainTickets(world, killer, floorExactly(secondsLeft * tuning.quickKillTicketsPerSecond), enemy);
  emitAtBody(world, killer.index, enemy, { type: 'headliner-defeated', enemy: id, tickets });
}
