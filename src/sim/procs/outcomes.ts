// What a proc does. A new outcome is a case in the trigger schema, here and in describe-rule.ts.
import type { Outcome, OutcomeOf } from '../../content/schemas/trigger';
import { ticksOf } from '../../core/time';
import { createStrikeOrder, orderStrike } from '../combat/strike-orders';
import { readCentre } from '../combat/targeting';
import { NO_ENTITY, PickupKind, PickupMotion } from '../components';
import { healPlayer, loseHealth } from '../player/health';
import { gainXp } from '../progression/xp';
import { gainTickets } from '../rewards/tickets';
import { MAX_COUNTER } from '../state';
import type { World } from '../world';
import { endBoon, grantBoon } from './boons';
import type { Firing } from './firings';
import { strikePower } from './proc';
import { raise } from './raise';

const MAX_GUARD_SECONDS = 3600;

/** Returns whether there is anything to show for it. Strength raises what an outcome gives, never what it costs. */
export function carryOut(world: World, firing: Firing, outcome: Outcome): boolean {
  const { strength } = firing.proc;
  const { player, progress, build, tick } = world.state;
  const { maxHealth } = world.stats.player;
  switch (outcome.type) {
    case 'strike':
      fireStrike(world, firing, outcome);
      return true;
    case 'boon':
      return grantBoon(world, outcome.boon, firing.proc.boonStrength);
    case 'end-boon':
      return endBoon(world, outcome.boon);
    case 'heal':
      if (player.health >= maxHealth) return false;
      healPlayer(world, maxHealth * outcome.share * strength);
      return true;
    case 'revive':
      player.health = Math.max(player.health, maxHealth * Math.min(1, outcome.share * strength));
      return true;
    case 'bleed':
      return bleed(world, maxHealth * outcome.share);
    case 'guard':
      player.guardedUntilTick = Math.max(
        player.guardedUntilTick,
        tick + ticksOf(Math.min(MAX_GUARD_SECONDS, outcome.seconds * strength)),
      );
      return true;
    case 'tickets':
      if (outcome.amount > 0) return gainTickets(world, Math.round(outcome.amount * strength)) > 0;
      if (progress.tickets === 0) return false;
      progress.tickets = Math.max(0, progress.tickets + outcome.amount);
      return true;
    case 'xp':
      gainXp(world, Math.round(outcome.amount * strength));
      return true;
    case 'rerolls':
      progress.rerolls = Math.min(MAX_COUNTER, progress.rerolls + Math.round(outcome.amount * strength));
      return true;
    case 'magnet':
      pullPickups(world, outcome.radius * strength);
      return true;
    case 'reload':
      for (let slot = 0; slot < build.weapons.length; slot++) build.weapons[slot].cooldownSeconds = 0;
      return true;
  }
}

function fireStrike(world: World, { proc, enemy }: Firing, { strike, at, height }: OutcomeOf<'strike'>): void {
  const order = createStrikeOrder(world, strike);
  order.victim = enemy;
  order.power = strikePower(proc, world.state.progress.level, world.content.config.progression);
  if (enemy !== NO_ENTITY && at === 'cause') readCentre(world, enemy, order);
  order.y += height;
  orderStrike(world, order);
}

/** It sets off what a blow would, but armour, dodge and guard do not stop it, and it cannot kill. */
function bleed(world: World, amount: number): boolean {
  const lost = Math.min(amount, world.state.player.health - 1);
  if (lost <= 0) return false;
  loseHealth(world, lost);
  raise(world, 'hurt');
  return true;
}

function pullPickups(world: World, radius: number): void {
  const { Body, Pickup } = world.components;
  const { motor } = world.state.player;
  const pickups = world.members.Pickup;
  for (let i = 0; i < pickups.length; i++) {
    const pickup = pickups[i];
    if (Pickup.kind[pickup] === PickupKind.treat || Pickup.motion[pickup] === PickupMotion.pulled) continue;
    const dx = Body.x[pickup] - motor.x;
    const dz = Body.z[pickup] - motor.z;
    if (dx * dx + dz * dz > radius * radius) continue;
    Pickup.motion[pickup] = PickupMotion.pulled;
    Pickup.pullSpeed[pickup] = 0;
  }
}
