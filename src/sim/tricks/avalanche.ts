// Killing the bodies at the foot of a pile brings the rest down, and each flattens whatever it lands on.
import { factorOf } from '../../content/perk-rules';
import { headingOf, length2 } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { Gait } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { emitAt } from '../rules/emit';
import { findPiled, topple } from '../rules/piles';
import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import { isOnStage } from '../rules/troupe';
import { NO_PLAYER, type Player } from '../state/player';
import type { Kill, World } from '../state/world';
import { applaud } from './applause';
import { strikeWithTrick } from './impact';

/** The foot of a pile is this near the ground, and has enough bodies this high above it and this near, in u. */
const FOOT_HEIGHT = 1;
const LOAD_HEIGHT = 1.8;
const LOAD_RADIUS = 2.4;
/** Kills undermine the same pile when they are this near each other, in u and in ticks. */
const SAME_PILE_DISTANCE = 5;
const SAME_PILE_TICKS = ticksOf(1.5);
/** Whoever is still in the air after this long has landed. */
const LONGEST_FALL_TICKS = ticksOf(1.6);
/** No body counts as landed sooner, since it starts among others. */
const SHORTEST_FALL_TICKS = ticksOf(0.35);

/** Told of each kill. */
export function undermine(world: World, { enemy, killer }: Kill): void {
  const { avalanche } = world.content.config.tricks;
  const { tick } = world.state;
  const place = placeOf(world, enemy);
  const floorY = world.terrain.heightAt(place.x, place.z);
  if (place.y - floorY > FOOT_HEIGHT || !isOnStage(killer) || killer.tricks.avalanche !== null) return;
  if (findPiled(world, { ...place, y: floorY + LOAD_HEIGHT }, LOAD_RADIUS).length < avalanche.leastBodies) return;
  const last = killer.tricks.undermined;
  const isSame =
    last !== null &&
    tick - last.tick <= SAME_PILE_TICKS &&
    length2(place.x - last.x, place.z - last.z) <= SAME_PILE_DISTANCE;
  const kills = (isSame ? last.kills : 0) + 1;
  killer.tricks.undermined = { x: place.x, z: place.z, tick, kills };
  if (kills < avalanche.baseKills * factorOf(killer.stats.rules.avalancheKills)) return;
  showRule(world, killer, 'avalancheKills', enemy);
  startAvalanche(world, killer, { ...place, y: floorY });
}

/** With no kills needed. False if no pile stands there, or another is still falling. */
export function bringDownPile(world: World, player: Player, { x, z }: Point3): boolean {
  const { leastBodies, radius } = world.content.config.tricks.avalanche;
  const y = world.terrain.heightAt(x, z);
  if (player.tricks.avalanche !== null) return false;
  if (findPiled(world, { x, y: y + LOAD_HEIGHT, z }, radius).length < leastBodies) return false;
  startAvalanche(world, player, { x, y, z });
  return true;
}

/** It falls away from the Performer, onto whoever is behind it. */
function startAvalanche(world: World, player: Player, foot: Point3): void {
  const { radius } = world.content.config.tricks.avalanche;
  const heading = headingOf(foot.x - player.motor.x, foot.z - player.motor.z);
  const fallen = topple(world, foot, radius, heading);
  for (const enemy of fallen) {
    world.components.Enemy.tumblesFor[enemy] = player.index;
    world.components.Enemy.sparedUntilTick[enemy] = world.state.tick + SHORTEST_FALL_TICKS;
  }
  player.tricks.undermined = null;
  player.tricks.avalanche = { x: foot.x, z: foot.z, tick: world.state.tick };
  player.tally.tricks.avalanches++;
  emitAt(world, player.index, foot, { type: 'avalanche', heading, bodies: fallen.length });
  applaud(world, player, 'avalanche');
  raise(world, player, 'avalanche');
}

export function landAvalanche(world: World, player: Player): void {
  const { avalanche } = player.tricks;
  const ticks = avalanche ? world.state.tick - avalanche.tick : 0;
  if (!avalanche || ticks < SHORTEST_FALL_TICKS) return;
  const { tumblesFor, gait } = world.components.Enemy;
  const isOver = ticks >= LONGEST_FALL_TICKS;
  for (const enemy of world.members.Enemy) {
    if (tumblesFor[enemy] !== player.index || (gait[enemy] === Gait.falling && !isOver)) continue;
    tumblesFor[enemy] = NO_PLAYER;
    strikeWithTrick(world, player, world.content.config.tricks.avalanche.strike, placeOf(world, enemy));
  }
  if (isOver) player.tricks.avalanche = null;
}
