// How the rest of the simulation tells the build that something happened. Events play no part: they can be dropped.
// Raising only decides what fires. The outcomes wait for run-procs.ts, so a caller's loop is never disturbed.
import type { Trigger } from '../../content/schemas/trigger';
import { nextChance } from '../../core/random';
import { NO_ENTITY } from '../components';
import type { World } from '../world';
import { holds } from './conditions';
import type { Proc } from './proc';
import { memoryOf } from './proc-memory';

/** For what happens to the Performer. */
export function raise(world: World, trigger: Trigger): void {
  raiseAt(world, trigger, NO_ENTITY);
}

/** For what happens to an enemy. */
export function raiseAt(world: World, trigger: Trigger, enemy: number): void {
  const procs = world.stats.procs.byTrigger[trigger];
  if (!procs) return;
  for (let i = 0; i < procs.length; i++) tryProc(world, procs[i], enemy);
}

function tryProc(world: World, proc: Proc, enemy: number): void {
  const { rule } = proc;
  const { tick, procs, random } = world.state;
  const memory = memoryOf(procs, proc.key);
  if (tick < memory.readyTick || (proc.uses !== undefined && memory.timesFired >= proc.uses)) return;
  for (let i = 0; i < rule.if.length; i++) if (!holds(world, rule.if[i], enemy)) return;
  if (++memory.counted < proc.every || !hasBudget(world, proc, enemy)) return;
  memory.counted = 0;
  if (proc.chance < 1 && !nextChance(random.procs, proc.chance)) return;
  memory.timesFired++;
  memory.readyTick = tick + proc.cooldownTicks;
  world.scratch.firings.add(proc, enemy);
  if (enemy !== NO_ENTITY) world.scratch.firings.byEnemies++;
}

/**
 * The limit on each rule ends any loop of procs that set each other off. The shared one counts only what enemies set
 * off, so that a crush cannot use up the firing that would save the Performer.
 */
function hasBudget({ scratch: { firings }, content }: World, proc: Proc, enemy: number): boolean {
  const { maxFiringsPerRule, maxFiringsPerTick } = content.config.progression;
  return (enemy === NO_ENTITY || firings.byEnemies < maxFiringsPerTick) && firings.countOf(proc) < maxFiringsPerRule;
}
