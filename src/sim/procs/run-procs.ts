import { NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { endBoon } from '../rules/build';
import { emitAt } from '../rules/emit';
import { memoryOf } from '../rules/proc-memory';
import { raise } from '../rules/triggers';
import { isOnStage } from '../rules/troupe';
import { NEVER } from '../state/build';
import type { Firing, Player } from '../state/player';
import type { World } from '../state/world';
import { carryOut, fireWaitingStrikes } from './outcomes';

/** A proc that fires again sooner than this is not shown again. */
const SHOW_REST_TICKS = 8;

/** Comes after the tick's blows and before death is settled, so that a proc can undo a knockout. */
export function runProcs(world: World, player: Player): void {
  if (world.state.act.ticks === 1) raise(world, player, 'act');
  if (!isOnStage(player)) return;
  if (!player.motor.isSurfing) fireWaitingStrikes(world, player);
  raise(world, player, 'time');
  if (player.health <= 0) raise(world, player, 'knockout');
  carryOutFirings(world, player);
  for (const { id, endTick } of player.build.boons.toReversed()) {
    if (endTick !== NEVER && world.state.tick >= endTick) endBoon(world, player, id);
  }
}

/** Carries out whatever has fired since, and renews the budget. */
export function finishProcs(world: World, player: Player): void {
  carryOutFirings(world, player);
  player.firings.length = 0;
}

/** An outcome may set off further procs, which join the end of the list. */
function carryOutFirings(world: World, player: Player): void {
  for (const firing of player.firings) {
    if (firing.isCarriedOut) continue;
    firing.isCarriedOut = true;
    const hadEffects = firing.proc.rule.do.map((outcome) => carryOut(world, player, firing, outcome));
    if (hadEffects.includes(true)) show(world, player, firing);
  }
}

function show(world: World, player: Player, { proc, enemy }: Firing): void {
  const { tick } = world.state;
  const memory = memoryOf(player, proc);
  if (tick < memory.showTick) return;
  memory.showTick = tick + SHOW_REST_TICKS;
  const place = enemy === NO_ENTITY ? player.motor : placeOf(world, enemy);
  emitAt(world, player.index, place, { type: 'proc-fired', proc, entity: enemy });
}
