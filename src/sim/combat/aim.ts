// Targeting rules. Each reads the origin from `scratch.from`, and leaves the place aimed at in `scratch.to`.
import type { Arm } from '../../content/schemas/weapon';
import { cos, sin } from '../../core/maths';
import { nextWhole } from '../../core/random';
import { NO_ENTITY } from '../components';
import type { WeaponStats } from '../stats/resolve';
import type { World } from '../world';
import { chooseTarget, findNearestTarget, readCentre, searchFrom } from './targeting';

type Rule = Arm['targeting']['rule'];

/** What `takeAim` returns when there is no reason to fire. */
export const HOLD_FIRE = -1;
/** A weapon that fires along a heading starts when somebody is within this many ranges, as its windup takes time. */
const WARNING_RANGES = 1.3;
/** In u/s. Any slower leaves no trail. */
const TRAIL_SPEED = 2;
const TRAIL_GAP = 1;
/** In u. A level shot from the hands would pass over a spectator's head. */
const AIM_DROP = 1;
const RANDOM_TRIES = 4;

/** The enemy aimed at, NO_ENTITY when it is only a place, or HOLD_FIRE. A strike goes off with nobody near. */
export function takeAim(world: World, stats: WeaponStats, victim: number): number {
  const { rule } = stats.weapon.targeting;
  const isStrike = world.scratch.hit.depth > 0;
  if (rule === 'trail') {
    const { velocityX, velocityZ } = world.state.player.motor;
    const isMoving = velocityX * velocityX + velocityZ * velocityZ > TRAIL_SPEED * TRAIL_SPEED;
    return isMoving || isStrike ? aimAlongHeading(world, stats) : HOLD_FIRE;
  }
  const isAlongHeading = followsHeading(rule);
  searchFrom(world, stats, victim);
  if (isAlongHeading) world.scratch.targetSearch.range *= WARNING_RANGES;
  const target = rule === 'victim' && victim !== NO_ENTITY ? victim : findTarget(world, rule, isStrike);
  if (target === NO_ENTITY && !(isStrike && (isAlongHeading || rule === 'around'))) return HOLD_FIRE;
  if (isAlongHeading || target === NO_ENTITY) return aimAlongHeading(world, stats);
  readCentre(world, target, world.scratch.to);
  return target;
}

function findTarget(world: World, rule: Rule, isStrike: boolean): number {
  // Looking is aiming, even for a weapon that would otherwise pick anybody.
  if (rule === 'random' && (isStrike || world.state.player.markedEntity === NO_ENTITY)) return findRandomTarget(world);
  return isStrike ? findNearestTarget(world) : chooseTarget(world);
}

/** The player steers such a weapon, instead of its picking an enemy. */
export function followsHeading(rule: Rule): boolean {
  return rule === 'camera' || rule === 'flanks' || rule === 'running';
}

/** The heading that a rule points along just now. */
export function headingOfRule({ state: { player } }: World, rule: Rule): number {
  if (rule === 'running') return player.motor.heading;
  if (rule === 'trail') return player.motor.heading + Math.PI;
  return rule === 'flanks' ? player.aimHeading - Math.PI / 2 : player.aimHeading;
}

function aimAlongHeading(world: World, { weapon, range }: WeaponStats): number {
  const { from, to } = world.scratch;
  const heading = headingOfRule(world, weapon.targeting.rule);
  const distance = weapon.targeting.rule === 'trail' ? TRAIL_GAP : range;
  to.x = from.x + sin(heading) * distance;
  to.y = from.y - AIM_DROP;
  to.z = from.z + cos(heading) * distance;
  return NO_ENTITY;
}

/** Everybody is as likely, so it mostly falls where the crowd is thick. */
function findRandomTarget(world: World): number {
  const search = world.scratch.targetSearch;
  const { candidates, origin, aimPoint } = search;
  candidates.x = origin.x;
  candidates.z = origin.z;
  candidates.radius = search.range;
  world.crowdGrid.findVictims(candidates);
  for (let tries = 0; tries < RANDOM_TRIES && candidates.count > 0; tries++) {
    const enemy = candidates.found[nextWhole(world.state.random.combat, 0, candidates.count - 1)];
    readCentre(world, enemy, aimPoint);
    const isSpared = search.isSpared(enemy, world.components.Body.serial[enemy]);
    if (!isSpared && world.terrain.hasLineOfSight(aimPoint, origin)) return enemy;
  }
  return findNearestTarget(world);
}
