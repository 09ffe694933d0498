// The Standing Ovation: the crowd stops to clap, Tickets rain, and every gem flies to the Performer.
import type { SpatialGrid } from '../../core/spatial-grid';
import { ticksOf } from '../../core/time';
import { daze } from '../brains/daze';
import { PickupKind, PickupMotion } from '../components';
import { emitAtPlayer } from '../emit';
import { raise } from '../procs/raise';
import { dropTicketOverhead } from '../rewards/drops';
import type { World } from '../world';
import { FULL_APPLAUSE, isClapping } from './applause';

/** The rain is over after this share of the Ovation, so that the last Ticket is gathered before its end. */
const RAINY_SHARE = 0.6;
/** A Ticket is seen to fall for this long before it is pulled. */
const FALLING_TICKS = ticksOf(0.8);

/** After everything else that steers, and before the crowd moves. */
export function holdOvation(world: World): void {
  const { tricks } = world.state;
  if (tricks.applause >= FULL_APPLAUSE) beginOvation(world);
  if (tricks.ovationTicksLeft === 0) return;
  stopCrowd(world, world.crowdGrid.small);
  stopCrowd(world, world.crowdGrid.large);
  const thinkers = world.members.Brain;
  for (let i = 0; i < thinkers.length; i++) if (isClapping(world, thinkers[i])) daze(world, thinkers[i], 2);
  rainTickets(world);
  pullPickups(world);
  tricks.ovationTicksLeft--;
}

function beginOvation(world: World): void {
  const { tricks, tally } = world.state;
  tricks.applause = 0;
  tricks.ovationTicksLeft = ticksOf(world.content.config.tricks.ovation.seconds);
  tally.tricks.ovations++;
  emitAtPlayer(world, 'ovation');
  raise(world, 'ovation');
}

function stopCrowd(world: World, grid: SpatialGrid): void {
  const { steerX, steerZ, steerTicks } = world.components.Enemy;
  const mayHoldHeadliners = grid === world.crowdGrid.large;
  for (let slot = 0; slot < grid.count; slot++) {
    const enemy = grid.ids[slot];
    if (mayHoldHeadliners && !isClapping(world, enemy)) continue;
    steerX[enemy] = steerZ[enemy] = 0;
    steerTicks[enemy] = 1;
  }
}

function rainTickets(world: World): void {
  const { tricks } = world.state;
  const { seconds, tickets, rainHeight, rainSpeed } = world.content.config.tricks.ovation;
  const rainyTicks = ticksOf(seconds * RAINY_SHARE);
  const elapsed = ticksOf(seconds) - tricks.ovationTicksLeft;
  if (elapsed < 0 || elapsed >= rainyTicks) return;
  const due = Math.floor((tickets * (elapsed + 1)) / rainyTicks) - Math.floor((tickets * elapsed) / rainyTicks);
  for (let i = 0; i < due; i++) dropTicketOverhead(world, rainHeight, rainSpeed);
}

function pullPickups(world: World): void {
  const { Body, Pickup } = world.components;
  const pickups = world.members.Pickup;
  for (let i = 0; i < pickups.length; i++) {
    const pickup = pickups[i];
    const kind = Pickup.kind[pickup];
    if (kind === PickupKind.treat || Pickup.motion[pickup] === PickupMotion.pulled) continue;
    if (kind === PickupKind.ticket && world.state.tick - Body.bornTick[pickup] < FALLING_TICKS) continue;
    Pickup.motion[pickup] = PickupMotion.pulled;
    Pickup.pullSpeed[pickup] = -world.content.config.pickups.windBackSpeed;
  }
}
