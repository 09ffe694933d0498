import { nextBetween } from '../../core/random';
import { NO_ENTITY, PickupKind, PickupMotion } from '../ecs/components';
import { NO_PLAYER, type Player, type PlayerView } from '../state/player';
import { type World, type WorldView } from '../state/world';
import { placeBody, placeOf, spawnBody } from './bodies';

const PICKUP = ['Body', 'Pickup'] as const;
/** With the most gems that tuning allows, these fill the pool exactly. */
const MAX_TICKET_DROPS = 400;
const MAX_TREATS = 100;
/** Finding the farthest reads every pickup, so in a massacre the last one found takes all the rest. */
const MAX_FETCHES_PER_TICK = 100;
const TOSS_SPREAD = 0.35;

/** Tosses a pickup from an entity. Among many it is merged with one of the same owner, so no XP or Ticket is ever lost. */
export function dropPickup(world: World, source: number, kind: number, value: number, owner = NO_PLAYER): void {
  const { Body, Pickup } = world.components;
  const { maxGems, mergeFromCount, tossSpeed } = world.content.config.pickups;
  const cap = kind === PickupKind.gem ? maxGems : kind === PickupKind.ticket ? MAX_TICKET_DROPS : MAX_TREATS;
  const count = world.pickupGrid.counts[kind];
  const mayMerge = kind !== PickupKind.treat && count >= Math.min(mergeFromCount, cap);
  const neighbour = mayMerge ? findNeighbour(world, source, kind, owner) : NO_ENTITY;
  if (neighbour !== NO_ENTITY) {
    Pickup.value[neighbour] += value;
    return;
  }
  let pickup = NO_ENTITY;
  if (count >= cap) {
    // The one left farthest behind comes along, so that a kill always shows its drop.
    const fetched = world.pickupGrid.fetched[kind];
    const last =
      fetched.length < MAX_FETCHES_PER_TICK
        ? undefined
        : fetched.findLast((each) => each === NO_ENTITY || isOf(world, each, kind, owner));
    pickup = last ?? findFarthest(world, kind, owner);
    if (fetched.length < MAX_FETCHES_PER_TICK) fetched.push(pickup);
  }
  if (pickup === NO_ENTITY) {
    pickup = spawnBody(world, PICKUP);
    if (pickup === NO_ENTITY) return;
    world.pickupGrid.counts[kind]++;
  }
  const random = world.state.random.drops;
  placeBody(world, pickup, Body.x[source], Body.y[source] + 0.5, Body.z[source]);
  Body.velocityX[pickup] = tossSpeed * nextBetween(random, -TOSS_SPREAD, TOSS_SPREAD);
  Body.velocityY[pickup] = tossSpeed * nextBetween(random, 0.8, 1.2);
  Body.velocityZ[pickup] = tossSpeed * nextBetween(random, -TOSS_SPREAD, TOSS_SPREAD);
  Body.bornTick[pickup] = world.state.tick;
  Pickup.kind[pickup] = kind;
  Pickup.owner[pickup] = owner;
  Pickup.value[pickup] = kind === PickupKind.treat ? value : Pickup.value[pickup] + value;
  Pickup.motion[pickup] = PickupMotion.tossed;
}

/** From above a Performer, spreading at up to `speed`. At the cap it joins one that is lying about. Returns it. */
export function dropTicketOverhead(world: World, { motor, index }: Player, height: number, speed: number): number {
  const { Body, Pickup } = world.components;
  const { random } = world.state;
  const isFull = world.pickupGrid.counts[PickupKind.ticket] >= MAX_TICKET_DROPS;
  const lying = isFull ? findFarthest(world, PickupKind.ticket, index) : NO_ENTITY;
  const ticket = lying === NO_ENTITY ? spawnBody(world, PICKUP) : lying;
  if (ticket === NO_ENTITY) return ticket;
  Pickup.value[ticket]++;
  if (ticket === lying) return ticket;
  world.pickupGrid.counts[PickupKind.ticket]++;
  Pickup.kind[ticket] = PickupKind.ticket;
  Pickup.owner[ticket] = index;
  placeBody(world, ticket, motor.x, motor.y + height, motor.z);
  Body.velocityX[ticket] = nextBetween(random.drops, -speed, speed);
  Body.velocityZ[ticket] = nextBetween(random.drops, -speed, speed);
  return ticket;
}

/** A pickup with no value has been collected and is waiting for the end of the tick. */
function isOf({ components: { Pickup }, players }: World, pickup: number, kind: number, owner: number): boolean {
  const isOwners = players.length === 1 || Pickup.owner[pickup] === owner;
  return Pickup.kind[pickup] === kind && Pickup.value[pickup] > 0 && isOwners;
}

export function mayGather({ components: { Pickup } }: WorldView, { index }: PlayerView, pickup: number): boolean {
  return Pickup.owner[pickup] === NO_PLAYER || Pickup.owner[pickup] === index;
}

function findNeighbour(world: World, source: number, kind: number, owner: number): number {
  const near = world.pickupGrid.find(placeOf(world, source), world.content.config.pickups.mergeRadius);
  return near.find((pickup) => isOf(world, pickup, kind, owner)) ?? NO_ENTITY;
}

/** From the player who is nearest to it. */
function findFarthest(world: World, kind: number, owner: number): number {
  const { Body } = world.components;
  const { players } = world;
  const pickups = world.members.Pickup;
  let farthest = NO_ENTITY;
  let most = -1;
  for (let i = 0; i < pickups.length; i++) {
    const pickup = pickups[i];
    if (!isOf(world, pickup, kind, owner)) continue;
    let squared = Infinity;
    for (let each = 0; each < players.length; each++) {
      const dx = Body.x[pickup] - players[each].motor.x;
      const dz = Body.z[pickup] - players[each].motor.z;
      squared = Math.min(squared, dx * dx + dz * dz);
    }
    if (squared <= most) continue;
    farthest = pickup;
    most = squared;
  }
  return farthest;
}

/** Starts a pickup on its way to a player. A negative speed, in u/s, winds it back first. */
export function startPull({ components: { Pickup } }: World, player: Player, pickup: number, speed: number): void {
  Pickup.motion[pickup] = PickupMotion.pulled;
  Pickup.puller[pickup] = player.index;
  Pickup.pullSpeed[pickup] = speed;
}
