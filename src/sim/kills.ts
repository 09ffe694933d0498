import { seeOff } from './brains/traits';
import { killEnemy } from './combat/death';
import { raiseAt } from './procs/raise';
import { dropLoot } from './rewards/loot';
import { recordHeadlinerDefeat } from './run/headliner-defeat';
import { offerSecondWind } from './run/twists';
import type { World } from './world';

/** Tells each feature that cares about the kills so far. It runs outside the loops that deal damage. */
export function settleKills(world: World): void {
  for (const enemy of world.kills) {
    dropLoot(world, enemy);
    raiseAt(world, 'kill', enemy);
    seeOff(world, enemy);
    offerSecondWind(world, enemy);
    if (enemy === world.state.act.headlinerEntity) recordHeadlinerDefeat(world, enemy);
  }
  world.kills.length = 0;
}

/** A kill from outside the tick, for cheats and tools. */
export function killNow(world: World, enemy: number): void {
  killEnemy(world, enemy);
  settleKills(world);
}
