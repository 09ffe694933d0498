import { type Affix, MAX_AFFIXES } from '../../content/schemas/affix';
import { pickOne } from '../../core/random';
import { ticksOf } from '../../core/time';
import { NO_AFFIX, NO_ENTITY } from '../ecs/components';
import { currentAct } from '../rules/clock';
import { emitAtBody } from '../rules/emit';
import { pickPlayer } from '../rules/players';
import { spawnEnemy } from '../rules/spawn';
import { findSpawnSpot } from '../rules/spawn-spot';
import { NO_PLAYER, type Player } from '../state/player';
import type { World, WorldView } from '../state/world';

/** One that is this late, because the clock was moved on or there has been no room, does not come at all. */
const LATEST_TICKS = ticksOf(20);

/** An index into the affixes, or NO_AFFIX. Only for an enemy with a brain. */
export function affixAt({ components: { Brain } }: WorldView, enemy: number, slot: number): number {
  return Brain.affixes[enemy * MAX_AFFIXES + slot];
}

export function affixesOf(world: WorldView, elite: number): Affix[] {
  const slots = Array.from({ length: MAX_AFFIXES }, (_, slot) => affixAt(world, elite, slot));
  return slots.filter((affix) => affix !== NO_AFFIX).map((affix) => world.content.affixes.list[affix]);
}

/** Does nothing to one that has it already, or has no slot left. */
export function addAffix(world: World, elite: number, affixId: string): void {
  const { Brain } = world.components;
  const affix = world.content.affixes.get(affixId);
  const held = affixesOf(world, elite);
  if (held.length === MAX_AFFIXES || held.includes(affix)) return;
  Brain.affixes[elite * MAX_AFFIXES + held.length] = world.content.affixes.indexOf(affixId);
  applyAffix(world, elite, affix);
}

export function applyAffix({ components: { Enemy } }: World, elite: number, affix: Affix): void {
  Enemy.health[elite] = Enemy.maxHealth[elite] = Math.ceil(Enemy.maxHealth[elite] * affix.healthMultiplier);
  Enemy.speed[elite] *= affix.speedMultiplier;
}

/** An elite with affixes drawn by lot; with no id, one of this Act's. NO_ENTITY when there is no room or no such elite. */
export function spawnElite(world: World, x: number, z: number, eliteId?: string, affixCount = 1): number {
  const { affixes, bestiary, elites } = world.content;
  const random = world.state.random.brains;
  const billed = currentAct(world).elites.map(({ elite }) => elite);
  const candidates = billed.length > 0 ? billed : elites.list.map(({ id }) => id);
  if (eliteId === undefined && candidates.length === 0) return NO_ENTITY;
  const id = eliteId ?? pickOne(random, candidates);
  const elite = spawnEnemy(world, bestiary.indexOf(id), x, z);
  if (elite === NO_ENTITY) return elite;
  for (let left = Math.min(affixCount, MAX_AFFIXES, affixes.list.length); left > 0; left--) {
    const held = affixesOf(world, elite);
    const others = affixes.list.filter((affix) => !held.includes(affix));
    addAffix(world, elite, pickOne(random, others).id);
  }
  emitAtBody(world, NO_PLAYER, elite, { type: 'elite-arrived', enemy: id });
  return elite;
}

/** Where any enemy might come up round this player. NO_ENTITY when no room was found. */
export function sendElite(world: World, player: Player, eliteId?: string, affixCount?: number): number {
  const spot = findSpawnSpot(world, player);
  return spot ? spawnElite(world, spot.x, spot.z, eliteId, affixCount) : NO_ENTITY;
}

export function bringOnElites(world: World): void {
  const { act } = world.state;
  const { elites } = currentAct(world);
  if (act.elitesSent >= elites.length) return;
  const { atSeconds, elite, affixCount } = elites[act.elitesSent];
  const lateTicks = act.ticks - ticksOf(atSeconds);
  if (lateTicks < 0) return;
  if (lateTicks > LATEST_TICKS || sendElite(world, pickPlayer(world), elite, affixCount) !== NO_ENTITY)
    act.elitesSent++;
}
