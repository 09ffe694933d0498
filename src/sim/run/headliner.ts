// The Headliner's arrival and defeat.
import { cos, floorExactly, sin, TAU } from '../../core/maths';
import { secondsOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { cellAt } from '../arena/arena';
import { NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { billedHeadliner, isSoldOut, ticksIntoEncore } from '../rules/clock';
import { gainTickets } from '../rules/earnings';
import { emitAtBody } from '../rules/emit';
import { pickPlayer } from '../rules/players';
import { spawnEnemy } from '../rules/spawn';
import { NEVER } from '../state/build';
import { NO_PLAYER, type Player } from '../state/player';
import type { Kill, World } from '../state/world';

/** Entrances are tried this much beyond the spawn distance, in u, each at these turns from the camera's heading. */
const ENTRANCE_DEPTHS = [2, 8, 16, 28];
const ENTRANCE_TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((twelfths) => (twelfths * TAU) / 12);
/** The centre ring is always clear of scenery, so nobody who must come is late for want of room. */
export const CENTRE_RING = { x: 0, z: 0 } as const;

/** Does nothing once it has arrived. It comes up where a camera is looking, if there is room. */
export function bringOnHeadliner(world: World): void {
  const { act } = world.state;
  if (act.headlinerArrivedTick !== NEVER || act.headlinerEntity !== NO_ENTITY) return;
  const id = billedHeadliner(world);
  const spot = findEntrance(world, pickPlayer(world));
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

/** It needs open ground but no gap in the crowd, which it shoulders aside. */
function findEntrance({ terrain, content }: World, { motor, aimHeading }: Player): Point2 {
  for (const depth of ENTRANCE_DEPTHS) {
    for (const turn of ENTRANCE_TURNS) {
      const distance = content.config.crowd.spawnDistance + depth;
      const spot = { x: motor.x + sin(aimHeading + turn) * distance, z: motor.z + cos(aimHeading + turn) * distance };
      if (terrain.isOpen[cellAt(terrain.arena, spot.x, spot.z)] === 1) return spot;
    }
  }
  return CENTRE_RING;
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
  for (const player of world.players) {
    const tickets = gainTickets(world, player, floorExactly(secondsLeft * tuning.quickKillTicketsPerSecond), enemy);
    if (player === killer) emitAtBody(world, killer.index, enemy, { type: 'headliner-defeated', enemy: id, tickets });
  }
}
