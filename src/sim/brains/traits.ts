// What an enemy with a brain does besides thinking: shields, mending, habits and farewells, its own and its affixes'.
import { MAX_AFFIXES } from '../../content/schemas/affix';
import type { Traits } from '../../content/schemas/brain';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { MarkSource, NO_AFFIX } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { emitAtBody } from '../rules/emit';
import { definitionOf, isElite } from '../rules/enemies';
import { throwOff } from '../rules/spawn';
import type { Kill, World, WorldView } from '../state/world';
import type { Senses } from './context';
import { affixAt } from './elites';
import { beginBlow } from './place-marks';
import { dropStolenTickets } from './theft';

/** A shield is spread afresh this often, and lasts a tick longer. */
const SHIELD_TICKS = 10;
/** The slot of an enemy's own traits. Its affixes' follow. */
const OWN = -1;

function traitsAt(world: WorldView, enemy: number, slot: number): Traits | undefined {
  const { affixes } = world.content;
  if (slot === OWN) return definitionOf(world, enemy).brain;
  const affix = affixAt(world, enemy, slot);
  return affix === NO_AFFIX ? undefined : affixes.list[affix];
}

function beginTraitBlow(world: World, enemy: number, slot: number, source: number): void {
  beginBlow(world, enemy, source, slot === OWN ? NO_AFFIX : affixAt(world, enemy, slot));
}

/** 0 for one that shields nobody. */
export function shieldRadiusOf(world: WorldView, enemy: number): number {
  let radius = 0;
  for (let slot = OWN; slot < MAX_AFFIXES; slot++) {
    const traits = traitsAt(world, enemy, slot);
    if (!traits) break;
    radius = Math.max(radius, traits.shieldRadius);
  }
  return radius;
}

export function followTraits(world: World, enemy: number, senses: Senses): void {
  const { Body, Enemy } = world.components;
  const { tick } = world.state;
  const ownTick = tick + Body.serial[enemy];
  if (ownTick % SHIELD_TICKS === 0) spreadShield(world, enemy);
  for (let slot = OWN; slot < MAX_AFFIXES; slot++) {
    const traits = traitsAt(world, enemy, slot);
    if (!traits) return;
    const { habit, mendsSharePerSecond } = traits;
    if (mendsSharePerSecond > 0 && isLeftAlone(world, enemy)) {
      const mended = Enemy.maxHealth[enemy] * mendsSharePerSecond * SECONDS_PER_TICK;
      Enemy.health[enemy] = Math.min(Enemy.maxHealth[enemy], Enemy.health[enemy] + mended);
    }
    if (!habit || !senses.isAlert || senses.playerDistance > habit.range) continue;
    if (ownTick % ticksOf(habit.everySeconds) === 0) beginTraitBlow(world, enemy, slot, MarkSource.habit);
  }
}

function isLeftAlone({ components, content, state }: World, enemy: number): boolean {
  return state.tick - components.Enemy.lastHitTick[enemy] > ticksOf(content.config.foes.mendAfterSeconds);
}

/** Never over another who shields, or two would be unbeatable; nor over the Headliner, whom aiming prefers. */
function spreadShield(world: World, bearer: number): void {
  const { Enemy } = world.components;
  const radius = shieldRadiusOf(world, bearer);
  if (radius === 0) return;
  for (const enemy of world.crowdGrid.find(placeOf(world, bearer), radius)) {
    if (enemy === world.state.act.headlinerEntity || shieldRadiusOf(world, enemy) > 0) continue;
    Enemy.shieldedUntilTick[enemy] = world.state.tick + SHIELD_TICKS + 1;
  }
}

/** What a kill leaves besides its loot. */
export function runDeathTraits(world: World, { enemy, killer }: Kill): void {
  const { id, splits, brain } = definitionOf(world, enemy);
  if (splits) {
    for (let i = 0; i < splits.count; i++) throwOff(world, enemy, splits.enemy);
    emitAtBody(world, killer.index, enemy, { type: 'enemy-split', enemy: id });
  }
  if (!brain) return;
  dropStolenTickets(world, enemy);
  for (let slot = OWN; slot < MAX_AFFIXES; slot++) {
    if (traitsAt(world, enemy, slot)?.farewell) beginTraitBlow(world, enemy, slot, MarkSource.farewell);
  }
  if (isElite(world, enemy)) emitAtBody(world, killer.index, enemy, { type: 'elite-defeated', enemy: id });
}
