// Closeness pays: the light round a Performer, and the multiplier that nearness and tricks raise.
import { factorOf } from '../../content/perk-rules';
import { clamp, lerp } from '../../core/maths';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { isSoldOut, ticksIntoEncore } from './clock';

/** After the Headliner's fall, until the Encore. */
export function isVictoryLap(world: WorldView): boolean {
  const { act } = world.state;
  return act.headlinerDefeat !== null && !isSoldOut(world) && ticksIntoEncore(act, world.content.config.run) < 0;
}

/** On XP, Tickets and the Box Office. In tenths, as it is shown. */
export function closenessMultiplier(world: WorldView, { tricks, stats }: PlayerView): number {
  const { closeness, victoryLap } = world.content.config.tricks;
  const earned = tricks.nearness * closeness.nearnessBonus + tricks.flair * closeness.flairBonus;
  const bonus = earned * factorOf(stats.rules.multiplierBonus);
  return Math.round(10 * (1 + bonus * (isVictoryLap(world) ? victoryLap.bonusMultiplier : 1))) / 10;
}

/** Adds to the score, with the multiplier. */
export function takeBoxOffice(world: World, player: Player, points: number): void {
  player.tally.boxOffice += Math.round(points * closenessMultiplier(world, player));
}

/** In u. */
export function lightRadiusOf({ content }: WorldView, { stats }: PlayerView): number {
  return content.config.tricks.riskRadius * factorOf(stats.rules.lightRadius);
}

/** The share of a player's damage that a member of the crowd takes: all of it in the light, and less farther out. */
export function damageShareAt(world: WorldView, player: PlayerView, distance: number): number {
  if (player.stats.rules.farDamage) return 1;
  const { closeness } = world.content.config.tricks;
  return lerp(
    1,
    closeness.farDamageShare,
    clamp((distance - lightRadiusOf(world, player)) / closeness.fadeWidth, 0, 1),
  );
}
