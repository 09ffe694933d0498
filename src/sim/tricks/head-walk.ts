// The rule `headWalk`: the crowd's heads are ground. It follows the motor's own step, which knows only the scenery.
import { length2 } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import type { Command } from '../command';
import { isOnHeads } from '../motor/motor';
import { definitionOf } from '../rules/enemies';
import { isCarried } from '../rules/loads';
import { showRule } from '../rules/show-rule';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { bouncesAllowed } from './impact';
import { aheadOf, canCarry } from './surf';

/** Heads are felt for this far round the feet, in u, and count for this much less height for each u to one side. */
const FEEL_RADIUS = 1;
const SIDE_DROP = 0.2;
/** The highest step up and the deepest step down, in u. */
const MAX_RISE = 1.5;
const MAX_DROP = 1.2;
/** The share of the way to the heads that a step goes in a tick. */
const FOLLOW_SHARE = 0.35;
/** In u over the motor's step height, below which it would put the feet back on the floor. */
const CLEARANCE = 0.05;
/** Hands catch whoever is slower than this share of a run. */
const DAWDLING_SHARE = 0.4;
/** Weapons spare the way ahead, or they would dig it from under the feet: a circle this wide and this far on, in u. */
const BEARER_RADIUS = 3;
const BEARER_AHEAD = 2.4;
const BEARER_TICKS = 4;

/** `wasGrounded` and `wasOnHeads` are from before the motor's step. */
export function walkOnHeads(
  world: World,
  player: Player,
  { jumpHeld }: Command,
  { wasGrounded, wasOnHeads }: { wasGrounded: boolean; wasOnHeads: boolean },
): void {
  const { motor, tricks, stats } = player;
  const { surf } = world.content.config.tricks;
  const wouldBounce = !wasGrounded && jumpHeld && motor.headBounces < bouncesAllowed(world, player);
  const isHeld = wasOnHeads ? tricks.grip >= 1 : tricks.grip > surf.entryGrip;
  if (isHeld) return;
  const isDawdling = length2(motor.velocityX, motor.velocityZ) < stats.movement.speed * DAWDLING_SHARE;
  if (!isDawdling) spareWayAhead(world, player);
  if (motor.isSliding || motor.velocityY > 0 || wouldBounce) return;
  const surface = findSurface(world, player, wasOnHeads ? MAX_DROP : 0);
  if (surface === -Infinity) return;
  const lowest = motor.floorY + stats.movement.stepHeight + CLEARANCE;
  motor.y = Math.max(lowest, motor.y + (surface - motor.y) * FOLLOW_SHARE);
  motor.isGrounded = true;
  motor.isThrown = motor.isCarried = false;
  motor.velocityY = motor.landingSpeed = motor.airJumpsUsed = 0;
  // Any ground loosens the grip, so this has that to make up as well.
  if (isDawdling) tricks.grip += SECONDS_PER_TICK * (1 / surf.seconds + 1 / surf.releaseSeconds);
  if (!wasOnHeads) showRule(world, player, 'headWalk');
}

function spareWayAhead(world: World, { motor }: Player): void {
  const { sparedUntilTick } = world.components.Enemy;
  for (const enemy of world.crowdGrid.find(aheadOf(motor, BEARER_AHEAD), BEARER_RADIUS)) {
    if (isFooting(world, enemy))
      sparedUntilTick[enemy] = Math.max(sparedUntilTick[enemy], world.state.tick + BEARER_TICKS);
  }
}

/** The height of the heads underfoot. -Infinity with none. */
function findSurface(world: World, { motor }: Player, drop: number): number {
  const { Body, Enemy } = world.components;
  let surface = -Infinity;
  for (const enemy of world.crowdGrid.find(motor, FEEL_RADIUS, motor.y - drop, motor.y + MAX_RISE)) {
    const top = Body.y[enemy] + world.crowdGrid.heightByKind[Enemy.kind[enemy]];
    if (!isFooting(world, enemy) || top > motor.y + MAX_RISE || Body.velocityY[enemy] > 0) continue;
    const aside = length2(Body.x[enemy] - motor.x, Body.z[enemy] - motor.z);
    surface = Math.max(surface, top - aside * SIDE_DROP);
  }
  return surface;
}

function isFooting(world: WorldView, enemy: number): boolean {
  return canCarry(world, enemy) && !isCarried(world, enemy) && !definitionOf(world, enemy).brain;
}

/** Until the hands pinch, those who could be walked on cannot touch whoever walks on them. */
export function isWalkedOver(world: WorldView, { motor, tricks }: PlayerView, enemy: number): boolean {
  return isOnHeads(motor) && tricks.grip < world.content.config.tricks.surf.pinchGrip && isFooting(world, enemy);
}
