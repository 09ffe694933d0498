// The house rules in force, and what their clocks say.
import type { Content } from '../../content/catalog';
import type { HouseRule } from '../../content/schemas/house-rule';
import { clamp, cos, length2, lerp, sin, TAU } from '../../core/maths';
import { secondsOf, ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { NEVER } from '../state/build';
import type { Bill } from '../state/run';
import type { House, WorldView } from '../state/world';
import { challengeOf, type ShowTerms } from './running-order';

/** The zone's two swings are out of step by an irrational share, so that its path never repeats. */
const SECOND_SWING = 0.618;
/** Several rules together stay within what one may ask for. */
const CROWD_LIMITS: Record<keyof House['crowd'], [least: number, most: number]> = {
  countMultiplier: [0.2, 3],
  healthMultiplier: [0.1, 10],
  dropMultiplier: [0.1, 10],
  speedMultiplier: [0.5, 2],
  sizeMultiplier: [0.5, 1],
  gravityMultiplier: [0.2, 2],
};

/** A challenge's own, and then the bill's. */
export function listHouseRules(content: Content, terms: ShowTerms, { houseRule }: Bill): HouseRule[] {
  const ids = [...(challengeOf(content, terms)?.houseRules ?? []), ...(houseRule === null ? [] : [houseRule])];
  return [...new Set(ids)].map((id) => content['house-rules'].get(id));
}

/** Multipliers multiply. Of the zones and of the freezes, the first counts. */
export function combineHouseRules(rules: readonly HouseRule[]): House {
  const product = (key: keyof House['crowd']): number =>
    clamp(
      rules.reduce((all, { crowd }) => all * crowd[key], 1),
      ...CROWD_LIMITS[key],
    );
  const keys = Object.keys(CROWD_LIMITS) as (keyof House['crowd'])[];
  return {
    rules,
    crowd: Object.fromEntries(keys.map((key) => [key, product(key)])) as House['crowd'],
    stiltHeight: Math.max(0, ...rules.map(({ stiltHeight }) => stiltHeight)),
    zone: rules.find(({ zone }) => zone)?.zone,
    freeze: rules.find(({ freeze }) => freeze)?.freeze,
  };
}

export interface Circle extends Point2 {
  radius: number;
}

/** It begins at its widest, round the middle. It is lifted when the Headliner falls, so that no door stands outside it. */
export function zoneOf({ house: { zone }, state: { act }, terrain }: WorldView): Circle | undefined {
  if (!zone || (act.headlinerDefeat && act.headlinerArrivedTick !== NEVER)) return undefined;
  const seconds = secondsOf(act.ticks);
  const reach = zone.wanderShare * terrain.arena.radius;
  const angle = reach < 1 ? 0 : (seconds * zone.wanderSpeed) / (reach * length2(1, SECOND_SWING));
  const width = 0.5 + 0.5 * cos((TAU * seconds) / zone.cycleSeconds);
  return {
    x: reach * sin(angle * SECOND_SWING),
    z: reach * sin(angle),
    radius: zone.radius * lerp(zone.smallestShare, 1, width),
  };
}

/** With no zone, everywhere is inside. */
export function isInZone(world: WorldView, { x, z }: Point2): boolean {
  const zone = zoneOf(world);
  return !zone || length2(x - zone.x, z - zone.z) <= zone.radius;
}

/** Above 0 before the next freeze, and 0 or less during one. Nobody is asked to stand still in a Headliner's fight. */
export function ticksToFreeze({ house: { freeze }, state: { act } }: WorldView): number {
  if (!freeze || act.headlinerEntity !== NO_ENTITY || act.headlinerArrivedTick !== NEVER) return Infinity;
  const period = ticksOf(freeze.everySeconds);
  return period - ticksOf(freeze.seconds) - (act.ticks % period);
}

export function isFrozen(world: WorldView): boolean {
  return ticksToFreeze(world) <= 0;
}
