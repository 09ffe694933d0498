// The ring's present radius is its Body's. A weapon's ring goes where the Performer goes.
import type { DeliveryOf } from '../../../content/schemas/delivery';
import { length2, lerp } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../ecs/components';
import { placeOf } from '../../rules/bodies';
import { muzzleOf } from '../../rules/players';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { claimVictim } from '../areas';
import { applyVictimEffects, spreadEffects } from '../effects';
import { hitOfShot } from '../hit';
import { ageTicksOf, type DeliveryRules, launchEach, ownerOfShot, setLifeTicks } from './delivery';

/** It hits once in so many ticks, all those whom it has passed since. */
const STEP_TICKS = 3;
/** The rings of a volley follow one another at this interval, and nobody is hit oftener. */
const RING_GAP_TICKS = 12;
/** In u, above and below the Performer's hands. */
const HEIGHT = 2.6;

export const WAVE: DeliveryRules<DeliveryOf<'wave'>> = { fire: startWaves, fly: moveWave };

function startWaves(world: World, delivery: DeliveryOf<'wave'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const stepsEachWay = Math.ceil(ticksOf(delivery.seconds) / (2 * STEP_TICKS));
  launchEach(world, volley, (wave, index) => {
    Body.radius[wave] = Projectile.reach[wave] = Math.max(volley.stats.range, delivery.innerRadius);
    Projectile.windupTicks[wave] = index * RING_GAP_TICKS;
    Projectile.activeTicks[wave] = 2 * stepsEachWay * STEP_TICKS;
    setLifeTicks(world, wave, Projectile.windupTicks[wave] + Projectile.activeTicks[wave]);
  });
}

function moveWave(world: World, { innerRadius }: DeliveryOf<'wave'>, wave: number): boolean {
  const { Body, Projectile } = world.components;
  if (Projectile.depth[wave] === 0) {
    ({ x: Body.x[wave], y: Body.y[wave], z: Body.z[wave] } = muzzleOf(world, ownerOfShot(world, wave)));
  }
  const ticks = ageTicksOf(world, wave) - Projectile.windupTicks[wave];
  if (ticks <= 0) return true;
  const turnTicks = Projectile.activeTicks[wave] / 2;
  const radiusAt = (at: number): number => lerp(innerRadius, Projectile.reach[wave], Math.abs(1 - at / turnTicks));
  const radius = (Body.radius[wave] = radiusAt(ticks));
  if (ticks % STEP_TICKS !== 0) return true;
  const before = radiusAt(ticks - STEP_TICKS);
  // As it turns back it also clears out whoever is inside it.
  if (ticks <= turnTicks) hitBand(world, wave, radius, before, -1);
  else hitBand(world, wave, ticks - turnTicks <= RING_GAP_TICKS ? 0 : before, radius, 1);
  return true;
}

/** `outward` is 1 or -1. */
function hitBand(world: World, wave: number, inner: number, outer: number, outward: number): void {
  const { Body } = world.components;
  const hit = hitOfShot(world, wave);
  const { x, y, z } = placeOf(world, wave);
  let first = NO_ENTITY;
  for (const enemy of world.crowdGrid.findVictims({ x, z }, outer, y - HEIGHT, y + HEIGHT)) {
    const [dx, dz] = [Body.x[enemy] - x, Body.z[enemy] - z];
    if (length2(dx, dz) + Body.radius[enemy] < inner) continue;
    if (!claimVictim(world, hit, enemy, world.state.tick + RING_GAP_TICKS)) continue;
    if (first === NO_ENTITY) first = enemy;
    applyVictimEffects(world, hit, enemy, { x, y, z, directionX: dx * outward, directionZ: dz * outward });
  }
  if (first !== NO_ENTITY) spreadEffects(world, hit, first, placeOf(world, first));
}
