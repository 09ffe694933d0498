// What a hit does. A new effect is a case in the weapon schema and a function here.
import type { Effect } from '../../content/schemas/weapon';
import { Gait, NO_ENTITY } from '../components';
import type { GameEvent, GameEventType } from '../events';
import type { World } from '../world';
import { hurtEnemy } from './damage';
import type { Hit } from './hit';
import { findNearestTarget, readCentre } from './targeting';

type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;

/** A thrown body goes up at this share of the speed at which it goes out. */
const THROW_LIFT = 0.9;
/** In u/s. A weaker throw only shoves, and no blow sends a body off faster than the greater. */
const MIN_THROW_SPEED = 3;
const MAX_SHOVE_SPEED = 18;

/** `victim` is NO_ENTITY when the delivery met the scenery; effects that need a victim then do nothing. */
export function applyEffects(world: World, hit: Hit, victim: number): void {
  const { effects } = world.content.weapons.list[hit.weapon];
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i];
    if (victim === NO_ENTITY && effect.type !== 'splash') continue;
    hit.share = 1;
    switch (effect.type) {
      case 'damage':
        hurtEnemy(world, hit, victim);
        break;
      case 'knockback':
        knockBack(world, hit, victim, effect);
        break;
      case 'splash':
        splash(world, hit, victim, effect);
        break;
      case 'chain':
        chain(world, hit, victim, effect);
        break;
    }
  }
}

export function emitAtHit(world: World, type: GameEventType, hit: Hit): GameEvent {
  const event = world.events.emit(type, world.content.weapons.list[hit.weapon].id);
  event.x = hit.x;
  event.y = hit.y;
  event.z = hit.z;
  return event;
}

function knockBack(world: World, hit: Hit, victim: number, { speed }: EffectOf<'knockback'>): void {
  const { Body, Enemy } = world.components;
  const { mass } = world.content.bestiary.list[Enemy.kind[victim]];
  const length = Math.sqrt(hit.directionX * hit.directionX + hit.directionZ * hit.directionZ) + 1e-6;
  const shove = Math.min(MAX_SHOVE_SPEED, (speed * hit.knockbackMultiplier) / mass) / length;
  Body.velocityX[victim] += hit.directionX * shove;
  Body.velocityZ[victim] += hit.directionZ * shove;
}

function splash(world: World, hit: Hit, victim: number, effect: EffectOf<'splash'>): void {
  const { Body, Enemy } = world.components;
  const search = world.scratch.splashSearch;
  const radius = effect.radius * hit.sizeMultiplier;
  search.x = hit.x;
  search.z = hit.z;
  search.radius = radius;
  search.minY = hit.y - radius;
  search.maxY = hit.y + radius;
  world.crowdGrid.find(search);
  emitAtHit(world, 'weapon-blast', hit).amount = radius;
  hit.share = effect.damageShare;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    if (enemy !== victim) hurtEnemy(world, hit, enemy);
    // Only a body on its feet is thrown, so that blast after blast cannot juggle it to the roof.
    if (Enemy.gait[enemy] === Gait.falling) continue;
    const { mass } = world.content.bestiary.list[Enemy.kind[enemy]];
    const speed = Math.min(MAX_SHOVE_SPEED, (effect.throwSpeed * hit.knockbackMultiplier) / mass);
    const dx = Body.x[enemy] - hit.x;
    const dz = Body.z[enemy] - hit.z;
    const outward = speed / (Math.sqrt(dx * dx + dz * dz) + 0.3);
    Body.velocityX[enemy] += dx * outward;
    Body.velocityZ[enemy] += dz * outward;
    if (speed < MIN_THROW_SPEED) continue;
    Body.velocityY[enemy] = speed * THROW_LIFT;
    Enemy.gait[enemy] = Gait.falling;
  }
}

function chain(world: World, hit: Hit, firstVictim: number, effect: EffectOf<'chain'>): void {
  const search = world.scratch.targetSearch;
  search.spareNobody();
  search.range = effect.range * hit.reachMultiplier;
  let victim = firstVictim;
  for (let jump = 0; jump < hit.chains; jump++) {
    search.spare(victim);
    readCentre(world, victim, search.origin);
    victim = findNearestTarget(world);
    if (victim === NO_ENTITY) return;
    const event = emitLink(world, hit, victim);
    event.x = search.origin.x;
    event.y = search.origin.y;
    event.z = search.origin.z;
    event.flag = true;
    hit.share *= effect.falloff;
    hurtEnemy(world, hit, victim);
  }
}

/** A line from the hit's place to the victim's centre, which is left in `scratch.to`. */
export function emitLink(world: World, hit: Hit, victim: number): GameEvent {
  const event = emitAtHit(world, 'weapon-link', hit);
  const centre = world.scratch.to;
  readCentre(world, victim, centre);
  event.amount = hit.level;
  event.toX = centre.x;
  event.toY = centre.y;
  event.toZ = centre.z;
  return event;
}
