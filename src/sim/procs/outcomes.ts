// What a proc does. A new outcome is a case in the trigger schema, here and in text/describe-rule.ts.
import type { Outcome, OutcomeOf } from '../../content/schemas/trigger';
import { cos, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { NO_ENTITY, PickupKind, PickupMotion } from '../ecs/components';
import { throwUp } from '../motor/motor';
import { endBoon, grantBoon, spendBoon } from '../rules/build';
import { mayGather, startPull } from '../rules/drops';
import { gainTickets, gainXp } from '../rules/earnings';
import { centreOf } from '../rules/enemies';
import { healPlayer, loseHealth } from '../rules/health';
import { muzzleOf } from '../rules/players';
import { orderStrike } from '../rules/strike-orders';
import { raise } from '../rules/triggers';
import { isOnStage } from '../rules/troupe';
import { type Firing, MAX_COUNTER, type Player } from '../state/player';
import type { World } from '../state/world';
import { strikePower } from '../stats/perks';
import { gainApplause, isOvation } from '../tricks/applause';
import { bringDownPile } from '../tricks/avalanche';
import { isRiding } from '../tricks/impact';
import { endSurf } from '../tricks/surf';
import { callTower, herd } from './crowd-outcomes';

const MAX_GUARD_SECONDS = 3600;

/** Returns whether there is anything to show for it. Strength raises what an outcome gives, never what it costs. */
export function carryOut(world: World, player: Player, firing: Firing, outcome: Outcome): boolean {
  const { strength } = firing.proc;
  const { progress, motor, tricks } = player;
  const { tick } = world.state;
  const { maxHealth } = player.stats;
  switch (outcome.type) {
    case 'strike':
      if (!waitsForSurf(player, firing)) fireStrike(world, player, firing, outcome);
      return true;
    case 'boon':
      return grantBoon(world, player, outcome.boon, firing.proc.boonStrength);
    case 'end-boon':
      return endBoon(world, player, outcome.boon);
    case 'heal':
      if (player.health >= maxHealth) return false;
      healPlayer(world, player, maxHealth * outcome.share * strength);
      return true;
    case 'revive':
      if (player.isDown) return false;
      player.health = Math.max(player.health, maxHealth * Math.min(1, outcome.share * strength));
      return true;
    case 'bleed':
      return bleed(world, player, maxHealth * outcome.share);
    case 'guard':
      player.guardedUntilTick = Math.max(
        player.guardedUntilTick,
        tick + ticksOf(Math.min(MAX_GUARD_SECONDS, outcome.seconds * strength)),
      );
      return true;
    case 'tickets':
      if (outcome.amount > 0) return gainTickets(world, player, Math.round(outcome.amount * strength)) > 0;
      if (progress.tickets === 0) return false;
      progress.tickets = Math.max(0, progress.tickets + outcome.amount);
      return true;
    case 'xp':
      gainXp(world, player, Math.round(outcome.amount * strength));
      return true;
    case 'rerolls':
      progress.rerolls = Math.min(MAX_COUNTER, progress.rerolls + Math.round(outcome.amount * strength));
      return true;
    case 'magnet':
      pullPickups(world, player, outcome.radius * strength);
      return true;
    case 'reload':
      return reload(player);
    case 'unleash':
      return spendBoon(world, player, outcome.boon) && reload(player);
    case 'fling':
      return fling(world, player, outcome);
    case 'applause':
      gainApplause(world, player, outcome.amount * strength);
      return !isOvation(world);
    case 'interest':
      return (
        gainTickets(world, player, Math.floor(Math.min(outcome.most, progress.tickets * outcome.share) * strength)) > 0
      );
    case 'refresh': {
      const wasSpent = motor.kickRestTicks > 0 || motor.airJumpsUsed > 0;
      motor.kickRestTicks = motor.airJumpsUsed = 0;
      return wasSpent;
    }
    case 'loosen':
      if (tricks.grip === 0) return false;
      tricks.grip = Math.max(0, tricks.grip - outcome.share * strength);
      return true;
    case 'tower':
      return callTower(world, player);
    case 'topple':
      return bringDownPile(world, player, placeOfCause(world, player, firing));
    case 'herd':
      return herd(world, placeOfCause(world, player, firing), outcome);
  }
}

function placeOfCause(world: World, { motor }: Player, { enemy }: Firing): Point3 {
  return enemy === NO_ENTITY ? motor : centreOf(world, enemy);
}

/** Weapons spare a surfer's bearers, so a strike as the surf starts would hit nobody. */
function waitsForSurf({ motor, waitingProcs }: Player, { proc: { key, rule } }: Firing): boolean {
  if (!motor.isSurfing || (rule.on !== 'slide' && rule.on !== 'surf')) return false;
  if (!waitingProcs.includes(key)) waitingProcs.push(key);
  return true;
}

export function fireWaitingStrikes(world: World, player: Player): void {
  if (player.waitingProcs.length === 0) return;
  for (const proc of player.stats.procs.list.filter(({ key }) => player.waitingProcs.includes(key))) {
    for (const outcome of proc.rule.do) {
      if (outcome.type === 'strike') fireStrike(world, player, { proc, enemy: NO_ENTITY }, outcome);
    }
  }
  player.waitingProcs = [];
}

function reload({ build }: Player): boolean {
  for (const held of build.weapons) held.cooldownSeconds = 0;
  return true;
}

function fling(world: World, player: Player, { height, speed }: OutcomeOf<'fling'>): boolean {
  const { motor, stats } = player;
  if (isRiding(player) || !isOnStage(player)) return false;
  if (motor.isSurfing) endSurf(world, player, 'left');
  throwUp(motor, height, stats.movement);
  motor.velocityX = sin(motor.heading) * speed;
  motor.velocityZ = cos(motor.heading) * speed;
  motor.isCarried = true;
  return true;
}

function fireStrike(
  world: World,
  player: Player,
  { proc, enemy }: Pick<Firing, 'proc' | 'enemy'>,
  { strike, at, height }: OutcomeOf<'strike'>,
): void {
  const { x, y, z } = enemy !== NO_ENTITY && at === 'cause' ? centreOf(world, enemy) : muzzleOf(world, player);
  const power = strikePower(proc, player.progress.level, world.content.config.progression);
  orderStrike(world, player, strike, { victim: enemy, power, x, y: y + height, z });
}

/** It sets off what a blow would, but armour, dodge and guard do not stop it, and it cannot kill. */
function bleed(world: World, player: Player, amount: number): boolean {
  const lost = Math.min(amount, player.health - 1);
  if (lost <= 0) return false;
  loseHealth(world, player, lost);
  raise(world, player, 'hurt');
  return true;
}

function pullPickups(world: World, player: Player, radius: number): void {
  const { Body, Pickup } = world.components;
  const { motor } = player;
  for (const pickup of world.members.Pickup) {
    if (Pickup.kind[pickup] === PickupKind.treat || Pickup.motion[pickup] === PickupMotion.pulled) continue;
    const dx = Body.x[pickup] - motor.x;
    const dz = Body.z[pickup] - motor.z;
    if (dx * dx + dz * dz > radius * radius || !mayGather(world, player, pickup)) continue;
    startPull(world, player, pickup, 0);
  }
}
