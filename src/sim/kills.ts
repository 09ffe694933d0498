import { runDeathTraits } from './brains/traits';
import { dropLoot } from './rewards/loot';
import { spreadAilments } from './rules/ailments';
import { killEnemy } from './rules/enemies';
import { raise } from './rules/triggers';
import { noteHeadlinerDefeat } from './run/headliner';
import { dropHousePrizes } from './run/house-rules';
import { playTwistsOnKill } from './run/twists';
import type { Player } from './state/player';
import type { World } from './state/world';
import { undermine } from './tricks/avalanche';

/** Tells each feature that cares about the kills so far. It runs outside the loops that deal damage. */
export function settleKills(world: World): void {
  for (const kill of world.kills) {
    dropLoot(world, kill);
    raise(world, kill.killer, 'kill', kill.enemy);
    spreadAilments(world, kill);
    undermine(world, kill);
    runDeathTraits(world, kill);
    playTwistsOnKill(world, kill);
    dropHousePrizes(world, kill);
    noteHeadlinerDefeat(world, kill);
  }
  world.kills.length = 0;
}

/** A kill from outside the tick, for cheats and tools. */
export function killNow(world: World, killer: Player, enemy: number): void {
  killEnemy(world, killer, enemy);
  settleKills(world);
}
