import { hasComponent } from 'bitecs';
import { secondsOf, ticksOf } from '../../core/time';
import type { World } from '../world';
import { hurtEnemy } from './damage';

/** Entity ids take turns, so a tick looks at a small part of the crowd and a mass burn has no spike. */
export function burnCrowd(world: World): void {
  const { Enemy } = world.components;
  const { tick } = world.state;
  const { burnHit: hit } = world.scratch;
  const pulseTicks = ticksOf(world.content.config.arms.burnPulseSeconds);
  for (let enemy = tick % pulseTicks; enemy <= world.entities.index.maxId; enemy += pulseTicks) {
    if (Enemy.burnUntilTick[enemy] <= tick || !hasComponent(world.entities.ecs, enemy, Enemy)) continue;
    hit.weapon = hit.billed = Enemy.burnBilled[enemy];
    hit.damage = Enemy.burnPerSecond[enemy] * secondsOf(pulseTicks);
    hurtEnemy(world, hit, enemy);
  }
}
