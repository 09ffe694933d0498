// Who of a troupe is on stage, how the show is scaled, and what waits for a player's answer.
import type { TroupeSize } from '../../content/schemas/config/troupe';
import { OFFER_NUMBERS } from '../command';
import { NO_ENTITY } from '../ecs/components';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';

export type Question = 'level-up' | 'reward' | 'shop';

const SOLO: TroupeSize = {
  crowdMultiplier: 1,
  healthMultiplier: 1,
  damageMultiplier: 1,
  bossHealthMultiplier: 1,
  xpShare: 1,
  applauseShare: 1,
};

/** Play never stops for a choice, and seats may be taken. True even while only one is. */
export function isTroupe({ state }: Pick<WorldView, 'state'>): boolean {
  return state.setup.partners !== undefined;
}

/** Systems act for them, and enemies go for them. */
export function isOnStage({ isDown, troupe }: PlayerView): boolean {
  return !isDown && !troupe.isAway;
}

export function scaleOf({ content, state }: WorldView): TroupeSize {
  return content.config.troupe.sizes[state.headcount - 2] ?? SOLO;
}

/** Of the whole crowd, what one player has to face, against what a lone one would. */
export function crowdPerPlayer(world: WorldView): number {
  return scaleOf(world).crowdMultiplier / world.state.headcount;
}

/** What is on show to this player until they answer it. The stall covers any cards. */
export function waitingOf(world: WorldView, { openStall, progress }: PlayerView): Question | null {
  const { phase } = world.state;
  if (!isTroupe(world)) return phase === 'level-up' || phase === 'reward' || phase === 'shop' ? phase : null;
  if (phase !== 'playing') return null;
  if (openStall !== NO_ENTITY) return 'shop';
  if (progress.offer.length === 0) return null;
  return progress.offer[0].type === 'item' ? 'reward' : 'level-up';
}

/** A lone player's question stops play until it is answered. */
export function askPlayer(world: World, player: Player, question: Question): void {
  if (!isTroupe(world)) world.state.phase = question;
  else if (waitingOf(world, player) === question) renumberOffer(player);
}

/** Any pick that is still on its way no longer counts. */
export function renumberOffer({ troupe }: Player): void {
  troupe.offerNumber = (troupe.offerNumber + 1) % OFFER_NUMBERS;
}
