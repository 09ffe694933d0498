// What a proc does. A new outcome is a case in the trigger schema, here and in text/describe-rule.ts.
import type { Outcome, OutcomeOf } from '../../content/schemas/trigger';
import { ticksOf } from '../../core/time';
import { NO_ENTITY, PickupKind, PickupMotion } from '../ecs/components';
import { endBoon, grantBoon } from '../rules/build';
import { startPull } from '../rules/drops';
import { gainTickets, gainXp } from '../rules/earnings';
import { centreOf } from '../rules/enemies';
import { healPlayer, loseHealth } from '../rules/health';
import { muzzleOf } from '../rules/players';
import { orderStrike } from '../rules/strike-orders';
import { raise } from '../rules/triggers';
import { type Firing, MAX_COUNTER, type Player } from '../state/player';
import type { World } from '../state/world';
import { strikePower } from '../stats/perks';

const MAX_GUARD_SECONDS = 3600;

/** Returns whether there is anything to show for it. Strength raises what an outcome gives, never what it costs. */
export function carryOut(world: World, player: Player, firing: Firing, outcome: Outcome): boolean {
  const { strength } = firing.proc;
  const { progress, build } = player;
  const { tick } = world.state;
  const { maxHealth } = player.stats;
  switch (outcome.type) {
    case 'strike':
      fireStrike(world, player, firing, outcome);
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
      for (const held of build.weapons) held.cooldownSeconds = 0;
      return true;
  }
}

function fireStrike(
  world: World,
  player: Player,
  { proc, enemy }: Firing,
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
    if (dx * dx + dz * dz > radius * radius) continue;
    startPull(world, player, pickup, 0);
  }
}
