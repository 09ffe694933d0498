import type { Trigger } from '../../content/schemas/trigger';
import { SECONDS_PER_TICK } from '../../core/time';
import { PickupKind, PickupMotion } from '../components';
import { emitAtPlayer } from '../emit';
import { healPlayer } from '../player/health';
import { raise } from '../procs/raise';
import { gainXp } from '../progression/xp';
import type { World } from '../world';
import { gainTickets } from './tickets';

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

export function movePickups(world: World): void {
  const { Body, Pickup } = world.components;
  const pickups = world.members.Pickup;
  attract(world);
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
function isWanted(world: World, pickup: number): boolean {
  return (
    world.components.Pickup.kind[pickup] !== PickupKind.treat ||
    world.state.player.health < world.stats.player.maxHealth
  );
}

function attract(world: World): void {
  const { Body, Pickup } = world.components;
  const { collectRadius, windBackSpeed } = world.content.config.pickups;
  const player = world.state.player.motor;
  const search = world.scratch.pickupSearch;
  search.x = player.x;
  search.z = player.z;
  search.radius = Math.max(collectRadius, world.stats.player.magnetRadius);
  world.pickupGrid.find(search);
  for (let i = 0; i < search.count; i++) {
    const pickup = search.found[i];
    if (Pickup.motion[pickup] === PickupMotion.pulled || Math.abs(Body.y[pickup] - player.y) > search.radius) continue;
    if (world.state.tick - Body.bornTick[pickup] < MIN_TOSS_TICKS || !isWanted(world, pickup)) continue;
    Pickup.motion[pickup] = PickupMotion.pulled;
    Pickup.pullSpeed[pickup] = -windBackSpeed;
  }
}

function fly(world: World, pickup: number): void {
  const { Body, Pickup } = world.components;
  const { terrain } = world;
  const ground = world.scratch.to;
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
  Body.velocityY[pickup] -= world.content.config.crowd.gravity * SECONDS_PER_TICK;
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
  const player = world.state.player.motor;
  if (!isWanted(world, pickup)) {
    Pickup.motion[pickup] = PickupMotion.tossed;
    Body.velocityX[pickup] = Body.velocityY[pickup] = Body.velocityZ[pickup] = 0;
    return;
  }
  const dx = player.x - Body.x[pickup];
  const dy = player.y + movement.height / 2 - Body.y[pickup];
  const dz = player.z - Body.z[pickup];
  const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
  const step = (Pickup.pullSpeed[pickup] += tuning.pullAcceleration * SECONDS_PER_TICK) * SECONDS_PER_TICK;
  if (distance - Math.max(0, step) <= tuning.collectRadius) return collect(world, pickup);
  Body.x[pickup] += (dx * step) / distance;
  Body.y[pickup] += (dy * Math.abs(step)) / distance;
  Body.z[pickup] += (dz * step) / distance;
}

function collect(world: World, pickup: number): void {
  const { Pickup } = world.components;
  if (Pickup.kind[pickup] === PickupKind.gem) gainXp(world, Pickup.value[pickup]);
  else if (Pickup.kind[pickup] === PickupKind.ticket) gainTickets(world, Pickup.value[pickup]);
  else {
    emitAtPlayer(world, 'treat-eaten');
    healPlayer(world, world.stats.player.maxHealth * world.content.config.pickups.treatHealShare);
  }
  raise(world, TRIGGER_OF_KIND[Pickup.kind[pickup]]);
  Pickup.value[pickup] = 0;
  world.entities.removeLater(pickup);
}
