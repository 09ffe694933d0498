import type { DeliveryOf } from '../../../content/schemas/delivery';
import { cos, radians, sin, TAU } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../ecs/components';
import { placeOf } from '../../rules/bodies';
import { emitAt } from '../../rules/emit';
import { muzzleOf } from '../../rules/players';
import type { World } from '../../state/world';
import { followsHeading, headingOfRule, type Volley } from '../aim';
import { claimVictim } from '../areas';
import { applyVictimEffects, spreadEffects } from '../effects';
import { armOf, hitOfShot } from '../hit';
import { ageTicksOf, type DeliveryRules, fanOut, launchEach, ownerOfShot, setLifeTicks } from './delivery';

/** A swing comes down, and its splash or strike goes off, this share of its reach out. */
const IMPACT_SHARE = 0.65;

export const SWING: DeliveryRules<DeliveryOf<'swing'>> = { fire: startSwings, fly: followSwing };

/** The swings of a volley follow one another, so that each can hit the same enemy once. */
function startSwings(world: World, delivery: DeliveryOf<'swing'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { hitbox } = delivery;
  const { hit, stats } = volley;
  const { intervalSeconds = stats.intervalSeconds } = stats.weapon;
  const pace = stats.intervalSeconds / intervalSeconds;
  const activeTicks = Math.max(1, ticksOf(Math.min(delivery.activeSeconds, intervalSeconds / stats.count) * pace));
  launchEach(world, volley, (swing, index) => {
    fanOut(world, volley, swing, index);
    Body.radius[swing] = stats.range;
    Projectile.width[swing] =
      hitbox.shape === 'box'
        ? hitbox.width * hit.sizeMultiplier
        : Math.min(TAU, radians(hitbox.arcDegrees) * hit.sizeMultiplier);
    Projectile.windupTicks[swing] = ticksOf(delivery.windupSeconds * pace) + index * activeTicks;
    Projectile.activeTicks[swing] = activeTicks;
    setLifeTicks(world, swing, Projectile.windupTicks[swing] + activeTicks + ticksOf(delivery.recoverySeconds * pace));
  });
}

/** A weapon's swing goes where the Performer goes, and follows the aim until it comes down. */
function followSwing(world: World, delivery: DeliveryOf<'swing'>, swing: number): boolean {
  const { Body, Projectile } = world.components;
  const ticksActive = ageTicksOf(world, swing) - 1 - Projectile.windupTicks[swing];
  if (Projectile.depth[swing] === 0) {
    const owner = ownerOfShot(world, swing);
    const { rule } = world.content.arms.list[Projectile.weapon[swing]].targeting;
    ({ x: Body.x[swing], y: Body.y[swing], z: Body.z[swing] } = muzzleOf(world, owner));
    if (ticksActive <= 0 && followsHeading(rule)) {
      const heading = headingOfRule(owner, rule) + Projectile.turn[swing];
      Body.facingX[swing] = sin(heading);
      Body.facingZ[swing] = cos(heading);
    }
  }
  if (ticksActive >= 0 && ticksActive < Projectile.activeTicks[swing]) sweepHitbox(world, delivery, swing, ticksActive);
  return true;
}

function sweepHitbox(world: World, delivery: DeliveryOf<'swing'>, swing: number, ticksActive: number): void {
  const { Body, Projectile } = world.components;
  const hit = hitOfShot(world, swing);
  const isBox = delivery.hitbox.shape === 'box';
  const endTick = world.state.tick + Projectile.activeTicks[swing] - ticksActive;
  const { x, y, z } = placeOf(world, swing);
  const reach = Body.radius[swing] + (isBox ? Projectile.width[swing] / 2 : 0);
  let firstVictim = NO_ENTITY;
  for (const enemy of world.crowdGrid.findVictims({ x, z }, reach, y - delivery.height, y + delivery.height)) {
    const isInside = isBox ? touchesBox(world, swing, enemy) : touchesArc(world, swing, enemy);
    if (!isInside || !claimVictim(world, hit, enemy, endTick)) continue;
    if (firstVictim === NO_ENTITY) firstVictim = enemy;
    const directionX = isBox ? Body.facingX[swing] : Body.x[enemy] - x;
    const directionZ = isBox ? Body.facingZ[swing] : Body.z[enemy] - z;
    applyVictimEffects(world, hit, enemy, { x, y, z, directionX, directionZ });
  }
  if (ticksActive > 0) return;
  const landing = {
    x: x + Body.facingX[swing] * Body.radius[swing] * IMPACT_SHARE,
    y,
    z: z + Body.facingZ[swing] * Body.radius[swing] * IMPACT_SHARE,
  };
  emitAt(world, hit.owner.index, landing, {
    type: 'weapon-swung',
    weapon: armOf(world, hit).id,
    entity: swing,
    serial: Body.serial[swing],
    isHeavyHit: delivery.isHeavy && firstVictim !== NO_ENTITY,
  });
  spreadEffects(world, hit, firstVictim, landing);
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
