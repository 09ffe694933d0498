// The rules that the harder tiers add. A tier has its own twists and those of every easier one.
import type { Showtime } from '../../content/schemas/act';
import type { Twist } from '../../content/schemas/tier';
import { nextChance } from '../../core/random';
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../components';
import { spawnFormation } from '../crowd/formations';
import { spawnEnemy } from '../crowd/spawn';
import { findSpawnSpot } from '../crowd/spawn-spot';
import { definitionOf } from '../definition-of';
import { emitAtBody, emitAtPlayer } from '../emit';
import type { World } from '../world';
import { MAX_SCHEDULED_ENEMIES } from '../ecs/entities';
import { readPressure } from './pressure';
import { tierAt } from './running-order';

type TwistOf<Type extends Twist['type']> = Extract<Twist, { type: Type }>;

export function playTwists(world: World): void {
  for (let tier = 1; tier <= world.state.setup.tier; tier++) {
    const { twists } = tierAt(world.content, tier);
    for (let i = 0; i < twists.length; i++) {
      const twist = twists[i];
      if (twist.type === 'gatecrashers') crashGate(world, twist);
      else if (twist.type === 'boos') boo(world, twist);
      else if (twist.type === 'understudy') sendUnderstudy(world, twist);
    }
  }
}

/** Told of each death. */
export function offerSecondWind(world: World, fallen: number): void {
  const { Body } = world.components;
  const { bestiary } = world.content;
  const { id, brain } = definitionOf(world, fallen);
  for (let tier = 1; tier <= world.state.setup.tier && !brain; tier++) {
    const { twists } = tierAt(world.content, tier);
    for (let i = 0; i < twists.length; i++) {
      const twist = twists[i];
      if (twist.type !== 'second-wind' || twist.enemy === id) continue;
      if (!nextChance(world.state.random.spawns, twist.chance) || !hasRoom(world)) continue;
      spawnEnemy(world, bestiary.indexOf(twist.enemy), Body.x[fallen], Body.z[fallen]);
      return;
    }
  }
}

function hasRoom(world: World): boolean {
  return world.members.Enemy.length < MAX_SCHEDULED_ENEMIES;
}

function sendBand(world: World, twist: TwistOf<'gatecrashers' | 'boos'>, formation: Showtime['formation']): void {
  const count = Math.max(twist.count, Math.round(readPressure(world).cap * twist.capShare));
  emitAtPlayer(world, 'twist', twist.type);
  if (hasRoom(world)) spawnFormation(world, { atSeconds: 0, formation, enemy: twist.enemy, count });
}

/** They keep out of a Showtime and of a Headliner's fight. */
function crashGate(world: World, twist: TwistOf<'gatecrashers'>): void {
  const { act } = world.state;
  const everyTicks = ticksOf(twist.everySeconds);
  if (act.ticks % everyTicks !== 0 || act.isShowtime || act.headlinerEntity !== NO_ENTITY) return;
  sendBand(world, twist, twist.formations[(act.ticks / everyTicks - 1) % twist.formations.length]);
}

function boo(world: World, twist: TwistOf<'boos'>): void {
  const { tricks } = world.state;
  if (tricks.silentTicks < ticksOf(twist.afterSeconds)) return;
  tricks.silentTicks = 0;
  sendBand(world, twist, 'ring');
}

function sendUnderstudy(world: World, twist: TwistOf<'understudy'>): void {
  const { Body, Enemy } = world.components;
  const { act, tick } = world.state;
  const star = act.headlinerEntity;
  if (star === NO_ENTITY || tick - Body.bornTick[star] !== ticksOf(twist.afterSeconds)) return;
  const { spot } = world.scratch;
  // The centre ring is always clear of scenery.
  if (!findSpawnSpot(world, 0, 0, spot)) spot.x = spot.z = 0;
  const understudy = spawnEnemy(world, Enemy.kind[star], spot.x, spot.z);
  if (understudy === NO_ENTITY) return;
  Enemy.health[understudy] = Enemy.maxHealth[understudy] = Math.ceil(Enemy.maxHealth[star] * twist.healthShare);
  emitAtBody(world, 'twist', understudy, twist.type);
}
