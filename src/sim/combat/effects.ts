// What a hit does. A new effect is a case in content/schemas/hit-effect.ts and a case here.
import type { Effect, EffectOf } from '../../content/schemas/hit-effect';
import { nextChance } from '../../core/random';
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../components';
import type { GameEvent, GameEventType } from '../events';
import { shareOfDamage } from '../stats/rules';
import type { World } from '../world';
import { burn, slow, stun } from './ailments';
import { hurtEnemy } from './damage';
import type { Hit } from './hit';
import { orderFollowUp } from './strike-orders';
import { findNearestTarget, readCentre } from './targeting';
import { knockBack, throwClear, toss } from './throws';

/** `victim` is NO_ENTITY when the delivery met the scenery; effects that need a victim then do nothing. */
export function applyEffects(world: World, hit: Hit, victim: number): void {
  const { effects } = world.content.arms.list[hit.weapon];
  for (let i = 0; i < effects.length; i++) {
    if (victim !== NO_ENTITY) affectVictim(world, hit, victim, effects[i]);
    spread(world, hit, victim, effects[i]);
  }
}

/** For a delivery that hits a whole area: this for each victim, and then `spreadEffects` once. */
export function applyVictimEffects(world: World, hit: Hit, victim: number): void {
  const { effects } = world.content.arms.list[hit.weapon];
  for (let i = 0; i < effects.length; i++) affectVictim(world, hit, victim, effects[i]);
}

/** A chain starts from `victim`, and a splash passes it over. */
export function spreadEffects(world: World, hit: Hit, victim: number): void {
  const { effects } = world.content.arms.list[hit.weapon];
  for (let i = 0; i < effects.length; i++) spread(world, hit, victim, effects[i]);
}

function affectVictim(world: World, hit: Hit, victim: number, effect: Effect): void {
  hit.share = 1;
  if (effect.type === 'damage') hurtEnemy(world, hit, victim);
  else if (effect.type === 'knockback') knockBack(world, hit, victim, effect);
  else if (effect.type === 'toss') toss(world, hit, victim, effect);
  else afflict(world, hit, victim, effect);
}

function spread(world: World, hit: Hit, victim: number, effect: Effect): void {
  hit.share = 1;
  if (effect.type === 'splash') splash(world, hit, victim, effect);
  else if (effect.type === 'chain' && victim !== NO_ENTITY) chain(world, hit, victim, effect);
  else if (effect.type === 'strike' && nextChance(world.state.random.combat, effect.chance)) {
    orderFollowUp(world, hit, effect, victim);
  }
}

function afflict(world: World, hit: Hit, enemy: number, effect: Effect): void {
  if (effect.type !== 'burn' && effect.type !== 'slow' && effect.type !== 'stun') return;
  if (world.components.Enemy.health[enemy] <= 0) return;
  const ticks = ticksOf(effect.seconds * hit.durationMultiplier);
  if (effect.type === 'burn') burn(world, enemy, shareOfDamage(hit.damage, effect.damageShare), ticks, hit.billed);
  else if (effect.type === 'slow') slow(world, enemy, effect.share, ticks);
  else if (nextChance(world.state.random.combat, effect.chance)) stun(world, enemy, ticks);
}

/** Whoever a splash, a chain or an aura reaches is hurt by `hit.share`, and catches the ailments too. */
export function hurtBystander(world: World, hit: Hit, enemy: number): void {
  const { effects } = world.content.arms.list[hit.weapon];
  if (hit.share > 0) hurtEnemy(world, hit, enemy);
  for (let i = 0; i < effects.length; i++) afflict(world, hit, enemy, effects[i]);
}

export function emitAtHit(world: World, type: GameEventType, hit: Hit): GameEvent {
  const event = world.events.emit(type, world.content.arms.list[hit.weapon].id);
  event.x = hit.x;
  event.y = hit.y;
  event.z = hit.z;
  return event;
}

function splash(world: World, hit: Hit, victim: number, effect: EffectOf<'splash'>): void {
  const search = world.scratch.splashSearch;
  const radius = effect.radius * hit.sizeMultiplier;
  search.x = hit.x;
  search.z = hit.z;
  search.radius = radius;
  search.minY = hit.y - radius;
  search.maxY = hit.y + radius;
  world.crowdGrid.findVictims(search);
  emitAtHit(world, 'weapon-blast', hit).amount = radius;
  hit.share = effect.damageShare;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    if (enemy !== victim) hurtBystander(world, hit, enemy);
    throwClear(world, hit, enemy, effect);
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
    hurtBystander(world, hit, victim);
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
