import type { DeliveryOf } from '../../../content/schemas/delivery';
import { cos, radians, sin, TAU } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { followsHeading, headingOfRule } from '../aim';
import { loadHitAt } from '../areas';
import { applyVictimEffects, emitAtHit, spreadEffects } from '../effects';
import { claimVictim } from '../rehits';
import { readMuzzle } from '../targeting';
import { fanOut, loadProjectile } from './launch';

/** A swing comes down, and its splash or strike goes off, this share of its reach out. */
const IMPACT_SHARE = 0.65;

/** The swings of a volley follow one another, so that each can hit the same enemy once. */
export function startSwings(world: World, stats: WeaponStats, delivery: DeliveryOf<'swing'>): void {
  const { Body, Projectile } = world.components;
  const { hitbox } = delivery;
  const { sizeMultiplier } = world.scratch.hit;
  const { intervalSeconds = stats.intervalSeconds } = stats.weapon;
  const pace = stats.intervalSeconds / intervalSeconds;
  const activeTicks = Math.max(1, ticksOf(Math.min(delivery.activeSeconds, intervalSeconds / stats.count) * pace));
  for (let i = 0; i < stats.count; i++) {
    const swing = loadProjectile(world);
    if (swing === NO_ENTITY) continue;
    fanOut(world, stats, swing, i);
    Body.radius[swing] = stats.range;
    Projectile.width[swing] =
      hitbox.shape === 'box'
        ? hitbox.width * sizeMultiplier
        : Math.min(TAU, radians(hitbox.arcDegrees) * sizeMultiplier);
    Projectile.windupTicks[swing] = ticksOf(delivery.windupSeconds * pace) + i * activeTicks;
    Projectile.activeTicks[swing] = activeTicks;
    Projectile.ticksLeft[swing] = Projectile.lifeTicks[swing] =
      Projectile.windupTicks[swing] + activeTicks + ticksOf(delivery.recoverySeconds * pace);
  }
}

/** A weapon's swing goes where the Performer goes, and follows the aim until it comes down. */
export function followSwing(world: World, swing: number, delivery: DeliveryOf<'swing'>): void {
  const { Body, Projectile } = world.components;
  const ticksActive = Projectile.lifeTicks[swing] - Projectile.ticksLeft[swing] - 1 - Projectile.windupTicks[swing];
  if (Projectile.depth[swing] === 0) {
    const { from } = world.scratch;
    const { rule } = world.content.arms.list[Projectile.weapon[swing]].targeting;
    readMuzzle(world, from);
    Body.x[swing] = from.x;
    Body.y[swing] = from.y;
    Body.z[swing] = from.z;
    if (ticksActive <= 0 && followsHeading(rule)) {
      const heading = headingOfRule(world, rule) + Projectile.turn[swing];
      Body.facingX[swing] = sin(heading);
      Body.facingZ[swing] = cos(heading);
    }
  }
  if (ticksActive >= 0 && ticksActive < Projectile.activeTicks[swing]) sweepHitbox(world, swing, delivery, ticksActive);
}

function sweepHitbox(world: World, swing: number, delivery: DeliveryOf<'swing'>, ticksActive: number): void {
  const { Body, Projectile } = world.components;
  const { hit, search } = world.scratch;
  const isBox = delivery.hitbox.shape === 'box';
  const endTick = world.state.tick + Projectile.activeTicks[swing] - ticksActive;
  loadHitAt(world, swing);
  search.x = hit.x;
  search.z = hit.z;
  search.radius = Body.radius[swing] + (isBox ? Projectile.width[swing] / 2 : 0);
  search.minY = hit.y - delivery.height;
  search.maxY = hit.y + delivery.height;
  world.crowdGrid.findVictims(search);
  let firstVictim = NO_ENTITY;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    const isInside = isBox ? touchesBox(world, swing, enemy) : touchesArc(world, swing, enemy);
    if (!isInside || !claimVictim(world, hit, enemy, endTick)) continue;
    if (firstVictim === NO_ENTITY) firstVictim = enemy;
    hit.directionX = isBox ? Body.facingX[swing] : Body.x[enemy] - hit.x;
    hit.directionZ = isBox ? Body.facingZ[swing] : Body.z[enemy] - hit.z;
    applyVictimEffects(world, hit, enemy);
  }
  if (ticksActive > 0) return;
  hit.x += Body.facingX[swing] * Body.radius[swing] * IMPACT_SHARE;
  hit.z += Body.facingZ[swing] * Body.radius[swing] * IMPACT_SHARE;
  const event = emitAtHit(world, 'weapon-swung', hit);
  event.entity = swing;
  event.serial = Body.serial[swing];
  event.flag = delivery.isHeavy && firstVictim !== NO_ENTITY;
  spreadEffects(world, hit, firstVictim);
}

/** The box starts at the swing's place and lies along its facing. */
function touchesBox({ components: { Body, Projectile } }: World, swing: number, enemy: number): boolean {
  const dx = Body.x[enemy] - Body.x[swing];
  const dz = Body.z[enemy] - Body.z[swing];
  const along = dx * Body.facingX[swing] + dz * Body.facingZ[swing];
  const pastEnd = Math.max(0, -along, along - Body.radius[swing]);
  const across = Math.abs(dx * Body.facingZ[swing] - dz * Body.facingX[swing]);
  const pastSide = Math.max(0, across - Projectile.width[swing] / 2);
  return pastEnd * pastEnd + pastSide * pastSide <= Body.radius[enemy] * Body.radius[enemy];
}

/** The search has already tested its radius. */
function touchesArc({ components: { Body, Projectile } }: World, swing: number, enemy: number): boolean {
  const dx = Body.x[enemy] - Body.x[swing];
  const dz = Body.z[enemy] - Body.z[swing];
  const along = dx * Body.facingX[swing] + dz * Body.facingZ[swing];
  return along + Body.radius[enemy] >= Math.sqrt(dx * dx + dz * dz) * cos(Projectile.width[swing] / 2);
}
