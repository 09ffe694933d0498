// The targeting rules: whether an arm fires, and at what.
import type { Arm } from '../../content/schemas/weapon';
import { cos, length2, sin } from '../../core/maths';
import type { Point2, Point3 } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { centreOf } from '../rules/enemies';
import type { Player } from '../state/player';
import type { WeaponStats } from '../state/stats';
import type { World } from '../state/world';
import type { Hit } from './hit';
import { chooseTarget, findNearestTarget, findRandomTarget } from './targeting';

type Rule = Arm['targeting']['rule'];

/** A weapon that fires along a heading starts when somebody is within this many ranges, as its windup takes time. */
const WARNING_RANGES = 1.3;
/** In u/s. Any slower leaves no trail. */
const TRAIL_SPEED = 2;
const TRAIL_GAP = 1;
/** In u. A level shot from the hands would pass over a spectator's head. */
const AIM_DROP = 1;

/** A weapon or a strike that is ready to go off. */
export interface Firer {
  readonly hit: Hit;
  readonly stats: WeaponStats;
  readonly from: Point3;
  /** The enemy that set off a strike, or NO_ENTITY. */
  readonly victim: number;
}

/** One going off, with its aim taken. */
export interface Volley extends Firer {
  /** The enemy aimed at, or NO_ENTITY when it is only a place. */
  readonly target: number;
  readonly to: Point3;
  /** The unit vector toward `to` on the floor plan. */
  readonly direction: Point2;
}

/** Undefined when there is no reason to fire. A strike goes off with nobody near. */
export function aimVolley(world: World, firer: Firer): Volley | undefined {
  const { hit, stats, victim } = firer;
  const { rule } = stats.weapon.targeting;
  const isStrike = hit.depth > 0;
  if (rule === 'trail') {
    const { velocityX, velocityZ } = hit.owner.motor;
    const isMoving = velocityX * velocityX + velocityZ * velocityZ > TRAIL_SPEED * TRAIL_SPEED;
    return isMoving || isStrike ? aimAlongHeading(firer, TRAIL_GAP) : undefined;
  }
  const isAlongHeading = followsHeading(rule);
  const range = isAlongHeading ? stats.range * WARNING_RANGES : stats.range;
  const target = rule === 'victim' && victim !== NO_ENTITY ? victim : findTarget(world, firer, range);
  if (target === NO_ENTITY && !(isStrike && (isAlongHeading || rule === 'around'))) return undefined;
  if (isAlongHeading || target === NO_ENTITY) return aimAlongHeading(firer, stats.range);
  return aimAt(firer, centreOf(world, target), target);
}

function findTarget(world: World, { hit, stats, from, victim }: Firer, range: number): number {
  const isStrike = hit.depth > 0;
  const isVictim = (enemy: number): boolean => enemy === victim;
  // Looking is aiming, even for a weapon that would otherwise pick anybody.
  if (stats.weapon.targeting.rule === 'random' && (isStrike || hit.owner.markedEntity === NO_ENTITY)) {
    return findRandomTarget(world, from, range, isVictim);
  }
  return isStrike ? findNearestTarget(world, from, range, isVictim) : chooseTarget(world, hit.owner, from, range);
}

/** The player steers such a weapon, instead of its picking an enemy. */
export function followsHeading(rule: Rule): boolean {
  return rule === 'camera' || rule === 'flanks' || rule === 'running';
}

/** The heading that a rule points along just now. */
export function headingOfRule({ motor, aimHeading }: Player, rule: Rule): number {
  if (rule === 'running') return motor.heading;
  if (rule === 'trail') return motor.heading + Math.PI;
  return rule === 'flanks' ? aimHeading - Math.PI / 2 : aimHeading;
}

function aimAlongHeading(firer: Firer, distance: number): Volley {
  const { hit, stats, from } = firer;
  const heading = headingOfRule(hit.owner, stats.weapon.targeting.rule);
  const to = { x: from.x + sin(heading) * distance, y: from.y - AIM_DROP, z: from.z + cos(heading) * distance };
  return aimAt(firer, to, NO_ENTITY);
}

function aimAt({ hit, stats, from, victim }: Firer, to: Point3, target: number): Volley {
  const distance = length2(to.x - from.x, to.z - from.z);
  const direction = distance > 0 ? { x: (to.x - from.x) / distance, z: (to.z - from.z) / distance } : { x: 0, z: 1 };
  return { hit, stats, from, victim, target, to, direction };
}
