import type { Content } from '../../content/catalog';
import { createRandom } from '../../core/random';
import { createPlayerState, type Player, type PlayerState } from '../state/player';
import type { RunSetup } from '../state/run';
import { resolveStats } from '../stats/resolve';
import { buildWith } from './build';
import { countStartingSpares } from './wagons';

/** With their starting weapon, and a stream of cards of their own. */
export function createStartingPlayer(content: Content, setup: RunSetup, performer: string, index: number): PlayerState {
  const cardRandom = index === 0 ? createRandom(setup.seed, 'cards') : createRandom(setup.seed, 'cards', index);
  const player = createPlayerState(performer, cardRandom);
  player.build = buildWith(content, player.build, { type: 'weapon', id: content.performers.get(performer).weapon });
  player.health = resolveStats(content, performer, player.build).maxHealth;
  Object.assign(player.progress, countStartingSpares(content, setup));
  return player;
}

export function assemblePlayer(content: Content, player: PlayerState, index: number): Player {
  return { ...player, index, stats: resolveStats(content, player.performer, player.build), firings: [] };
}
