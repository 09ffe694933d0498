import type { RuleId } from '../../content/perk-rules';
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { placeOf } from './bodies';
import { emitAt } from './emit';
import { memoryOf } from './proc-memory';

/** Some rules act on every hit or tick. */
const SHOW_REST_TICKS = ticksOf(0.6);

/** Tells the player that a changed rule has just made a difference. It does nothing if no perk changes the rule. */
export function showRule(world: World, player: Player, rule: RuleId, enemy = NO_ENTITY): void {
  const source = player.stats.ruleSources[rule];
  if (!source) return;
  const { tick } = world.state;
  const memory = memoryOf(player, { key: rule });
  if (tick < memory.showTick) return;
  memory.showTick = tick + SHOW_REST_TICKS;
  const place = enemy === NO_ENTITY ? player.motor : placeOf(world, enemy);
  emitAt(world, player.index, place, { type: 'rule-acted', ...source, entity: enemy });
}
