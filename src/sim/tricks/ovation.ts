// The Standing Ovation: the crowd stops to clap, Tickets rain, and every gem flies to the Performer.
import { ticksOf } from '../../core/time';
import { daze } from '../brains/think';
import { Gait, PickupKind, PickupMotion } from '../ecs/components';
import type { SpatialGrid } from '../kernel/spatial-grid';
import { dropTicketOverhead, startPull } from '../rules/drops';
import { emitAtPlayer } from '../rules/emit';
import { nearestPlayer } from '../rules/players';
import { showRule } from '../rules/show-rule';
import { steer, SteerRank } from '../rules/steering';
import { raise } from '../rules/triggers';
import { isOnStage } from '../rules/troupe';
import type { Player, PlayerView } from '../state/player';
import { FULL_APPLAUSE } from '../state/tricks';
import type { World, WorldView } from '../state/world';
import { isClapping, isOvation, setApplause } from './applause';

/** The rain is over after this share of the Ovation, so that the last Ticket is gathered before its end. */
const RAINY_SHARE = 0.6;
/** A Ticket is seen to fall for this long before it is pulled. */
const FALLING_TICKS = ticksOf(0.8);

/** Everybody on stage has it, each for their own length of time and with their own rain. */
export function holdOvation(world: World): void {
  const onStage = world.players.filter(isOnStage);
  if (onStage.some(({ tricks }) => tricks.applause >= FULL_APPLAUSE)) {
    setApplause(world, 0);
    for (const player of onStage) beginOvation(world, player);
    haltWalkers(world);
  }
  if (!isOvation(world)) return;
  stopCrowd(world, world.crowdGrid.small);
  stopCrowd(world, world.crowdGrid.large);
  for (const enemy of world.members.Brain) if (isClapping(world, enemy)) daze(world, enemy, 2);
  for (const player of onStage) rainTickets(world, player);
  pullPickups(world);
  for (const { tricks } of onStage) tricks.ovationTicksLeft = Math.max(0, tricks.ovationTicksLeft - 1);
}

export function ovationTicksOf({ content }: WorldView, { stats }: PlayerView): number {
  return ticksOf(content.config.tricks.ovation.seconds + stats.rules.ovationSeconds);
}

function beginOvation(world: World, player: Player): void {
  player.tricks.ovationTicksLeft = ovationTicksOf(world, player);
  showRule(world, player, 'ovationSeconds');
  player.tally.tricks.ovations++;
  emitAtPlayer(world, player, { type: 'ovation' });
  raise(world, player, 'ovation');
}

/** A body that wants to go nowhere brakes for nobody, so the back rows would coast into the front. */
function haltWalkers({ crowdGrid: { small }, components: { Body, Enemy } }: World): void {
  for (const enemy of small.ids.subarray(0, small.count)) {
    if (Enemy.gait[enemy] !== Gait.falling) Body.velocityX[enemy] = Body.velocityZ[enemy] = 0;
  }
}

function stopCrowd(world: World, grid: SpatialGrid): void {
  const mayHoldHeadliners = grid === world.crowdGrid.large;
  for (let slot = 0, { count } = grid; slot < count; slot++) {
    const enemy = grid.ids[slot];
    if (!mayHoldHeadliners || isClapping(world, enemy)) steer(world, enemy, SteerRank.ovation, 0, 0, 1);
  }
}

function rainTickets(world: World, player: Player): void {
  const { seconds, tickets, rainHeight, rainSpeed } = world.content.config.tricks.ovation;
  const rainyTicks = ticksOf(seconds * RAINY_SHARE);
  const elapsed = ovationTicksOf(world, player) - player.tricks.ovationTicksLeft;
  if (player.tricks.ovationTicksLeft === 0 || elapsed < 0 || elapsed >= rainyTicks) return;
  const due = Math.floor((tickets * (elapsed + 1)) / rainyTicks) - Math.floor((tickets * elapsed) / rainyTicks);
  for (let i = 0; i < due; i++) dropTicketOverhead(world, player, rainHeight, rainSpeed);
}

function pullPickups(world: World): void {
  const { Body, Pickup } = world.components;
  for (const pickup of world.members.Pickup) {
    const kind = Pickup.kind[pickup];
    if (kind === PickupKind.treat || Pickup.motion[pickup] === PickupMotion.pulled) continue;
    if (kind === PickupKind.ticket && world.state.tick - Body.bornTick[pickup] < FALLING_TICKS) continue;
    const player = world.players[Pickup.owner[pickup]] ?? nearestPlayer(world, Body.x[pickup], Body.z[pickup]);
    if (isOnStage(player)) startPull(world, player, pickup, -world.content.config.pickups.windBackSpeed);
  }
}
