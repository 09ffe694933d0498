// What a hit does. A new effect is a case in content/schemas/hit-effect.ts and an entry in `EFFECTS`.
import type { Effect, EffectOf } from '../../content/schemas/hit-effect';
import { nextChance } from '../../core/random';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { burn, slow, stun } from '../rules/ailments';
import { placeOf } from '../rules/bodies';
import { emitAt } from '../rules/emit';
import { centreOf } from '../rules/enemies';
import { isPiled } from '../rules/piles';
import { orderStrike } from '../rules/strike-orders';
import type { World } from '../state/world';
import { shareOfDamage } from '../stats/formulas';
import { isMovable } from './captives';
import { hurtEnemy } from './damage';
import { armOf, type Hit, type Impact } from './hit';
import { findNearestTarget } from './targeting';
import { knockBack, throwClear, toss } from './throws';

/** In u, beyond the victim's own body. */
const PILE_REACH = 0.3;

interface EffectRules<Each extends Effect> {
  /** To each enemy that the delivery itself hits. */
  strike?(world: World, effect: Each, hit: Hit, victim: number, impact: Impact): void;
  /** To those too, and also to whoever a splash, a chain or an aura reaches, if they live. */
  afflict?(world: World, effect: Each, hit: Hit, enemy: number): void;
  /** Once, where the hit lands. `victim` is NO_ENTITY when it met nobody. */
  spread?(world: World, effect: Each, hit: Hit, victim: number, place: Point3): void;
}

const EFFECTS: { [Type in Effect['type']]: EffectRules<EffectOf<Type>> } = {
  damage: { strike: (world, _, hit, victim) => hurtEnemy(world, hit, victim) },
  knockback: { strike: knockBack },
  toss: { strike: toss },
  topple: { strike: topple },
  splash: { spread: splash },
  chain: { spread: chain },
  burn: {
    afflict(world, effect, hit, enemy) {
      burn(world, enemy, shareOfDamage(hit.damage, effect.damageShare), durationTicks(effect, hit), hit);
    },
  },
  slow: { afflict: (world, effect, hit, enemy) => slow(world, enemy, effect.share, durationTicks(effect, hit)) },
  stun: {
    afflict(world, effect, hit, enemy) {
      if (nextChance(world.state.random.combat, effect.chance)) stun(world, enemy, durationTicks(effect, hit));
    },
  },
  strike: {
    spread(world, effect, hit, victim, place) {
      if (nextChance(world.state.random.combat, effect.chance)) orderFollowUp(world, effect, hit, victim, place);
    },
  },
};

const rulesOf = (effect: Effect): EffectRules<Effect> => EFFECTS[effect.type];

/** `victim` is NO_ENTITY when the delivery met the scenery. */
export function applyEffects(world: World, hit: Hit, victim: number, impact: Impact): void {
  for (const effect of armOf(world, hit).effects) {
    if (victim !== NO_ENTITY) affectVictim(world, effect, hit, victim, impact);
    rulesOf(effect).spread?.(world, effect, hit, victim, impact);
  }
}

/** For a delivery that hits a whole area: this for each victim, and then `spreadEffects` once. */
export function applyVictimEffects(world: World, hit: Hit, victim: number, impact: Impact): void {
  for (const effect of armOf(world, hit).effects) affectVictim(world, effect, hit, victim, impact);
}

/** A chain starts from `victim`, and a splash passes it over. */
export function spreadEffects(world: World, hit: Hit, victim: number, place: Point3): void {
  for (const effect of armOf(world, hit).effects) rulesOf(effect).spread?.(world, effect, hit, victim, place);
}

/** Whoever a splash, a chain or an aura reaches takes a share of the damage, and catches the ailments too. */
export function hurtBystander(world: World, hit: Hit, enemy: number, share: number): void {
  if (share > 0) hurtEnemy(world, hit, enemy, share);
  if (world.components.Enemy.health[enemy] <= 0) return;
  for (const effect of armOf(world, hit).effects) rulesOf(effect).afflict?.(world, effect, hit, enemy);
}

function affectVictim(world: World, effect: Effect, hit: Hit, victim: number, impact: Impact): void {
  const rules = rulesOf(effect);
  rules.strike?.(world, effect, hit, victim, impact);
  if (world.components.Enemy.health[victim] > 0) rules.afflict?.(world, effect, hit, victim);
}

function durationTicks({ seconds }: { seconds: number }, hit: Hit): number {
  return ticksOf(seconds * hit.durationMultiplier);
}

function topple(world: World, effect: EffectOf<'topple'>, hit: Hit, victim: number): void {
  const { Body } = world.components;
  for (const enemy of world.crowdGrid.findVictims(placeOf(world, victim), Body.radius[victim] + PILE_REACH)) {
    if (enemy === victim || !isPiled(world, enemy) || !isMovable(world, enemy)) continue;
    hurtBystander(world, hit, enemy, effect.damageShare);
    throwClear(world, effect, hit, enemy, hit.owner.motor);
  }
}

function splash(world: World, effect: EffectOf<'splash'>, hit: Hit, victim: number, place: Point3): void {
  const radius = effect.radius * hit.sizeMultiplier;
  emitAt(world, hit.owner.index, place, { type: 'weapon-blast', weapon: armOf(world, hit).id, radius });
  for (const enemy of world.crowdGrid.findVictims(place, radius, place.y - radius, place.y + radius)) {
    if (enemy !== victim) hurtBystander(world, hit, enemy, effect.damageShare);
    throwClear(world, effect, hit, enemy, place);
  }
}

function chain(world: World, effect: EffectOf<'chain'>, hit: Hit, firstVictim: number): void {
  if (firstVictim === NO_ENTITY) return;
  const victims = [firstVictim];
  for (let jump = 0, share = 1; jump < hit.chains; jump++) {
    const from = centreOf(world, victims[jump]);
    const next = findNearestTarget(world, from, effect.range * hit.reachMultiplier, (enemy) => victims.includes(enemy));
    if (next === NO_ENTITY) return;
    victims.push(next);
    emitLink(world, hit, from, centreOf(world, next), true);
    share *= effect.falloff;
    hurtBystander(world, hit, next, share);
  }
}

export function emitLink(world: World, hit: Hit, from: Point3, to: Point3, isChain: boolean): void {
  const weapon = armOf(world, hit).id;
  emitAt(world, hit.owner.index, from, { type: 'weapon-link', weapon, level: hit.level, to, isChain });
}

/** A strike that is part of the hit's own weapon: grown with it and credited to it. */
export function orderFollowUp(
  world: World,
  followUp: { strike: string; damageShare: number },
  hit: Hit,
  victim: number,
  { x, y, z }: Point3,
): void {
  orderStrike(world, hit.owner, followUp.strike, {
    billed: world.content.arms.list[hit.billed].id,
    x,
    y,
    z,
    victim,
    damage: shareOfDamage(hit.damage, followUp.damageShare),
    size: hit.sizeMultiplier,
    duration: hit.durationMultiplier,
    level: hit.level,
    depth: hit.depth + 1,
  });
}
