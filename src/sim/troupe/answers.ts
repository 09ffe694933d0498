// Picks and purchases that are made on the run.
import { length2 } from '../../core/maths';
import type { Command } from '../command';
import { NO_ENTITY } from '../ecs/components';
import { answerShop, closeShop } from '../places/shop';
import { answerOffer, answerReward, dealNextOffer, replaceStaleCards } from '../progression/level-up';
import { renumberOffer, waitingOf } from '../rules/troupe';
import type { Player } from '../state/player';
import type { World } from '../state/world';

/** The fallen may pick too. */
export function answerOnTheRun(world: World, commands: readonly Command[]): void {
  for (const player of world.players) {
    if (hasLeftStall(world, player)) closeShop(world, player);
    if (player.troupe.isAway) continue;
    const command = commands[player.index];
    if (command.choice >= 0 && command.offer === player.troupe.offerNumber) answer(world, player, command);
    if (player.isDown) dealNextOffer(world, player);
  }
}

function answer(world: World, player: Player, command: Command): void {
  const question = waitingOf(world, player);
  if (question === null) return;
  renumberOffer(player);
  if (question === 'shop') answerShop(world, player, command.choice);
  else if (replaceStaleCards(world, player)) return;
  else if (question === 'reward') answerReward(world, player, command);
  else answerOffer(world, player, command);
}

function hasLeftStall({ components: { Body }, content }: World, { openStall, motor, isDown }: Player): boolean {
  if (openStall === NO_ENTITY) return false;
  return isDown || length2(Body.x[openStall] - motor.x, Body.z[openStall] - motor.z) > content.config.troupe.stallRange;
}
