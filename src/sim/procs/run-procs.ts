import { NO_ENTITY } from '../components';
import { emitAtBody, emitAtPlayer } from '../emit';
import type { World } from '../world';
import { expireBoons } from './boons';
import type { Firing } from './firings';
import { carryOut } from './outcomes';
import { memoryOf } from './proc-memory';
import { raise } from './raise';

/** A proc that fires again sooner than this is not shown again. */
const SHOW_REST_TICKS = 8;

/** Comes after the tick's blows and before death is settled, so that a proc can undo a knockout. */
export function runProcs(world: World): void {
  if (world.state.act.ticks === 1) raise(world, 'act');
  raise(world, 'time');
  if (world.state.player.health <= 0) raise(world, 'knockout');
  carryOutFirings(world);
  expireBoons(world);
}

/** Carries out whatever has fired since, and renews the budget. */
export function finishProcs(world: World): void {
  carryOutFirings(world);
  world.scratch.firings.clear();
}

/** An outcome may set off further procs, which join the end of the list. */
function carryOutFirings(world: World): void {
  const { firings } = world.scratch;
  while (firings.carriedOut < firings.count) {
    const firing = firings.list[firings.carriedOut++];
    const outcomes = firing.proc.rule.do;
    let hadEffect = false;
    for (let i = 0; i < outcomes.length; i++) hadEffect = carryOut(world, firing, outcomes[i]) || hadEffect;
    if (hadEffect) show(world, firing);
  }
}

function show(world: World, { proc, enemy }: Firing): void {
  const { tick } = world.state;
  const memory = memoryOf(world.state.procs, proc.key);
  if (tick < memory.showTick) return;
  memory.showTick = tick + SHOW_REST_TICKS;
  if (enemy === NO_ENTITY) emitAtPlayer(world, 'proc-fired', proc.key);
  else emitAtBody(world, 'proc-fired', enemy, proc.key);
}
