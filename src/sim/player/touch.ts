import type { CombatTuning } from '../../content/schemas/config/combat';
import { ticksOf } from '../../core/time';
import { isStunned } from '../combat/ailments';
import { NO_ENTITY } from '../components';
import { definitionOf } from '../definition-of';
import { isClapping } from '../tricks/applause';
import { isOutOfTouch } from '../tricks/impact';
import type { World } from '../world';
import { hurtPlayer } from './health';

export function touchDamage(strongest: number, touchers: number, tuning: CombatTuning): number {
  return strongest * Math.min(tuning.maxTouchMultiplier, 1 + (touchers - 1) * tuning.touchBonusPerBody);
}

export function touchPlayer(world: World): void {
  const { player } = world.state;
  const { config } = world.content;
  const { strength } = world.components.Enemy;
  const search = world.scratch.search;
  search.x = player.motor.x;
  search.z = player.motor.z;
  search.radius = config.movement.radius;
  search.minY = player.motor.y;
  search.maxY = player.motor.y + config.movement.height;
  world.crowdGrid.find(search);
  player.touchingBodies = search.count;
  if (player.invulnerableTicks > 0 && --player.invulnerableTicks > 0) return;
  if (isOutOfTouch(world)) return;

  let strongest = NO_ENTITY;
  let strongestDamage = 0;
  let touchers = 0;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    if (isStunned(world, enemy) || isClapping(world, enemy)) continue;
    touchers++;
    const damage = definitionOf(world, enemy).touchDamage * strength[enemy];
    if (damage <= strongestDamage) continue;
    strongest = enemy;
    strongestDamage = damage;
  }
  if (strongest === NO_ENTITY || world.state.cheats.isInvulnerable) return;
  player.invulnerableTicks = ticksOf(config.combat.touchInvulnerabilitySeconds);
  const damage = touchDamage(strongestDamage, touchers, config.combat);
  hurtPlayer(world, damage, strongest, definitionOf(world, strongest).id, null);
}
