import type { Trigger } from '../../content/schemas/trigger';
import { length2 } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { ReusedPoint } from '../../core/vectors';
import { NO_ENTITY, PickupKind, PickupMotion } from '../ecs/components';
import { closenessMultiplier } from '../rules/closeness';
import { mayGather, startPull } from '../rules/drops';
import { gainTickets, gainXp } from '../rules/earnings';
import { emitAtPlayer } from '../rules/emit';
import { healPlayer } from '../rules/health';
import { raise } from '../rules/triggers';
import { isOnStage } from '../rules/troupe';
import type { Player } from '../state/player';
import type { World } from '../state/world';

const BOUNCE_SHARE = 0.45;
/** A landing slower than this, in u/s, is the last. */
const SETTLE_SPEED = 4;
/** A drop is seen to fly for this long before the magnet can take it. */
const MIN_TOSS_TICKS = 12;
const TRIGGER_OF_KIND: Record<number, Trigger> = {
  [PickupKind.gem]: 'gem',
  [PickupKind.ticket]: 'ticket',
  [PickupKind.treat]: 'treat',
};
/** Reused by `fly`, which runs for thousands of pickups. */
const ground = new ReusedPoint();

export function movePickups(world: World): void {
  const { Body, Pickup } = world.components;
  const pickups = world.members.Pickup;
  for (let i = 0; i < pickups.length; i++) {
    const pickup = pickups[i];
    Body.previousX[pickup] = Body.x[pickup];
    Body.previousY[pickup] = Body.y[pickup];
    Body.previousZ[pickup] = Body.z[pickup];
    if (Pickup.motion[pickup] === PickupMotion.tossed) fly(world, pickup);
    else if (Pickup.motion[pickup] === PickupMotion.pulled) pull(world, pickup);
  }
}

/** A Treat is no use at full health, and is left for later. */
function isWanted(world: World, player: Player, pickup: number): boolean {
  if (!isOnStage(player) || !mayGather(world, player, pickup)) return false;
  return world.components.Pickup.kind[pickup] !== PickupKind.treat || player.health < player.stats.maxHealth;
}

/** What two magnets reach goes to the nearer. */
function isPartnerNearer(world: World, player: Player, pickup: number): boolean {
  const { Body } = world.components;
  const distanceTo = ({ motor }: Player): number => length2(Body.x[pickup] - motor.x, Body.z[pickup] - motor.z);
  return world.players.some((other) => {
    if (other === player || !isWanted(world, other, pickup)) return false;
    const reach = Math.min(distanceTo(player), other.stats.magnetRadius);
    return distanceTo(other) < reach && Math.abs(Body.y[pickup] - other.motor.y) < other.stats.magnetRadius;
  });
}

export function attractPickups(world: World, player: Player): void {
  const { Body, Pickup } = world.components;
  const { collectRadius, windBackSpeed } = world.content.config.pickups;
  const radius = Math.max(collectRadius, player.stats.magnetRadius);
  for (const pickup of world.pickupGrid.find(player.motor, radius)) {
    if (Pickup.motion[pickup] === PickupMotion.pulled || Math.abs(Body.y[pickup] - player.motor.y) > radius) continue;
    if (world.state.tick - Body.bornTick[pickup] < MIN_TOSS_TICKS || !isWanted(world, player, pickup)) continue;
    if (!isPartnerNearer(world, player, pickup)) startPull(world, player, pickup, -windBackSpeed);
  }
}

function fly(world: World, pickup: number): void {
  const { Body, Pickup } = world.components;
  const { terrain } = world;
  ground.x = Body.x[pickup] + Body.velocityX[pickup] * SECONDS_PER_TICK;
  ground.z = Body.z[pickup] + Body.velocityZ[pickup] * SECONDS_PER_TICK;
  terrain.dropOntoSurface(ground);
  const limit = terrain.arena.radius - 1;
  if (ground.y > Body.y[pickup] + 0.1 || ground.x * ground.x + ground.z * ground.z > limit * limit) {
    Body.velocityX[pickup] = Body.velocityZ[pickup] = 0;
    ground.x = Body.x[pickup];
    ground.y = Body.y[pickup];
    ground.z = Body.z[pickup];
    terrain.dropOntoFooting(ground);
  }
  Body.velocityY[pickup] -= world.crowd.tuning.gravity * SECONDS_PER_TICK;
  Body.x[pickup] = ground.x;
  Body.z[pickup] = ground.z;
  Body.y[pickup] += Body.velocityY[pickup] * SECONDS_PER_TICK;
  if (Body.y[pickup] > ground.y) return;
  Body.y[pickup] = ground.y;
  if (Math.abs(Body.velocityY[pickup]) < SETTLE_SPEED) Pickup.motion[pickup] = PickupMotion.resting;
  Body.velocityY[pickup] = Math.abs(Body.velocityY[pickup]) * BOUNCE_SHARE;
}

function pull(world: World, pickup: number): void {
  const { Body, Pickup } = world.components;
  const { pickups: tuning, movement } = world.content.config;
  const player = world.players[Pickup.puller[pickup]];
  const { motor } = player;
  if (!isWanted(world, player, pickup)) {
    Pickup.motion[pickup] = PickupMotion.tossed;
    Body.velocityX[pickup] = Body.velocityY[pickup] = Body.velocityZ[pickup] = 0;
    return;
  }
  const dx = motor.x - Body.x[pickup];
  const dy = motor.y + movement.height / 2 - Body.y[pickup];
  const dz = motor.z - Body.z[pickup];
  const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
  const step = (Pickup.pullSpeed[pickup] += tuning.pullAcceleration * SECONDS_PER_TICK) * SECONDS_PER_TICK;
  if (distance - Math.max(0, step) <= tuning.collectRadius) return collect(world, player, pickup);
  Body.x[pickup] += (dx * step) / distance;
  Body.y[pickup] += (dy * Math.abs(step)) / distance;
  Body.z[pickup] += (dz * step) / distance;
}

function collect(world: World, player: Player, pickup: number): void {
  const { Pickup } = world.components;
  const multiplier = closenessMultiplier(world, player);
  if (Pickup.kind[pickup] === PickupKind.gem) gainXp(world, player, Pickup.value[pickup], multiplier);
  else if (Pickup.kind[pickup] === PickupKind.ticket)
    gainTickets(world, player, Pickup.value[pickup], NO_ENTITY, multiplier);
  else {
    emitAtPlayer(world, player, { type: 'treat-eaten' });
    healPlayer(world, player, player.stats.maxHealth * world.content.config.pickups.treatHealShare);
  }
  raise(world, player, TRIGGER_OF_KIND[Pickup.kind[pickup]]);
  Pickup.value[pickup] = 0;
  world.entities.removeLater(pickup);
}
