// Part of the crowd gathers at a place and climbs itself: in a player's way, or under a prize that a player is near.
import { cos, headingOf, length2, sin } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { cellAt } from '../arena/arena';
import { isClearOfScenery } from '../arena/footprints';
import { NO_ENTITY } from '../ecs/components';
import { isOpenTo } from '../rules/claims';
import { currentAct } from '../rules/clock';
import { emitAt } from '../rules/emit';
import { disband, topple } from '../rules/piles';
import { courseOf, nearestPlayer, pickPlayer } from '../rules/players';
import { rewardOf } from '../rules/rewards';
import { isFreeBody } from '../rules/steering';
import { isOnStage } from '../rules/troupe';
import { NEVER } from '../state/build';
import { NO_PLAYER, type Player } from '../state/player';
import { type Tower, TOWER_ROWS } from '../state/run';
import type { World } from '../state/world';

/** Hanging prizes are looked for this often. */
const LOOK_TICKS = 20;
/** A tower needs this much level ground round its middle, in u, and keeps this far from another. */
const FOOT_ROOM = 2.5;
const TOWER_GAP = 9;
const SITE_TRIES = 8;
/** Its site lies this far to either side of the way that the player is going, in radians. */
const SITE_SPREAD = 0.9;

export function raiseTowers(world: World): void {
  const { act } = world.state;
  for (const tower of act.towers) keepTower(world, tower);
  if (act.ticks % LOOK_TICKS === 0) for (const player of world.players) if (isOnStage(player)) takeBait(world, player);
  const { towerEverySeconds } = currentAct(world);
  if (towerEverySeconds === 0 || act.ticks % Math.max(1, ticksOf(towerEverySeconds / world.state.headcount)) !== 0)
    return;
  raiseTowerNear(world, pickPlayer(world));
}

export function raiseTowerNear(world: World, player: Player): void {
  const site = findSite(world, player);
  if (site) startTower(world, site, NO_ENTITY);
}

/** Builders are spared by weapons. One under a prize stays so, since it is a ladder, until the prize is gone. */
function keepTower(world: World, tower: Tower): void {
  const { Interactable } = world.components;
  const { towers } = world.content.config.crowd;
  const ticks = world.state.tick - tower.tick;
  const isLadder = tower.prize !== NO_ENTITY && Interactable.spentTick[tower.prize] === NEVER;
  if (isLadder && ticks >= ticksOf(towers.ladderSeconds)) return disband(world, tower);
  if (isLadder || ticks < ticksOf(towers.riseSeconds)) return spareBuilders(world, tower);
  if (tower.prize !== NO_ENTITY) {
    tower.prize = NO_ENTITY;
    tower.tick = world.state.tick - ticksOf(towers.riseSeconds);
  } else if (ticks >= ticksOf(towers.riseSeconds + towers.standSeconds)) {
    const { index, motor } = nearestPlayer(world, tower.x, tower.z);
    const heading = headingOf(motor.x - tower.x, motor.z - tower.z);
    const bodies = topple(world, tower, towers.radius + 1, heading).length;
    emitAt(world, index, tower, { type: 'tower-fell', heading, bodies });
  }
}

function spareBuilders({ crowdGrid, components: { Enemy }, content, state }: World, tower: Tower): void {
  if ((state.tick - tower.tick) % LOOK_TICKS !== 1) return;
  for (const enemy of crowdGrid.find(tower, content.config.crowd.towers.callRadius)) {
    if (Enemy.towerRow[enemy] === tower.row) Enemy.sparedUntilTick[enemy] = state.tick + LOOK_TICKS + 1;
  }
}

function takeBait(world: World, player: Player): void {
  const { motor } = player;
  const { Body } = world.components;
  const { baitRadius } = world.content.config.crowd.towers;
  for (const prize of world.members.Interactable) {
    const { hangHeight } = rewardOf(world, prize);
    if (hangHeight === 0 || !isOpenTo(world, player, prize)) continue;
    const [x, z] = [Body.x[prize], Body.z[prize]];
    if (length2(x - motor.x, z - motor.z) > baitRadius || world.state.act.towers.some((tower) => tower.prize === prize))
      continue;
    startTower(world, { x, y: world.terrain.heightAt(x, z), z }, prize);
  }
}

function findSite(world: World, player: Player): Point3 | undefined {
  const { terrain, state } = world;
  const { motor } = player;
  const { distance, leadSeconds } = world.content.config.crowd.towers;
  for (let attempt = 0; attempt < SITE_TRIES; attempt++) {
    const heading = courseOf(player) + nextBetween(state.random.spawns, -SITE_SPREAD, SITE_SPREAD) * (1 + attempt / 3);
    const x = motor.x + motor.velocityX * leadSeconds + sin(heading) * distance;
    const z = motor.z + motor.velocityZ * leadSeconds + cos(heading) * distance;
    const isClear =
      terrain.isOpen[cellAt(terrain.arena, x, z)] === 1 && isClearOfScenery(terrain.arena, { x, z, radius: FOOT_ROOM });
    if (isClear && state.act.towers.every((other) => length2(other.x - x, other.z - z) > TOWER_GAP)) {
      return { x, y: terrain.heightAt(x, z), z };
    }
  }
  return undefined;
}

/** The nearest of the crowd join. With too few about, there is no tower. */
function startTower(world: World, site: Point3, prize: number): void {
  const { Body, Enemy } = world.components;
  const { act, tick } = world.state;
  const { towers } = world.content.config.crowd;
  const row = TOWER_ROWS.find((each) => act.towers.every((tower) => tower.row !== each));
  const free = world.crowdGrid.find(site, towers.callRadius).filter((enemy) => isFreeBody(world, enemy));
  const count = Math.min(
    towers.mostBodies,
    prize === NO_ENTITY ? Math.floor(free.length * towers.crowdShare) : free.length,
  );
  if (row === undefined || count < towers.leastBodies) return;
  const distanceOf = (enemy: number): number => length2(Body.x[enemy] - site.x, Body.z[enemy] - site.z);
  for (const enemy of free.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, count)) Enemy.towerRow[enemy] = row;
  act.towers = [...act.towers, { ...site, row, tick, prize }];
  emitAt(world, NO_PLAYER, site, { type: 'tower-rising', isLadder: prize !== NO_ENTITY });
}
