// Gives the entities of a restored world the numbers that today's content would have given them.
import { createRandom, nextBetween } from '../../core/random';
import { affixesOf, applyAffix } from '../../sim/brains/elites';
import { reindex } from '../../sim/rules/bodies';
import { isSoldOut } from '../../sim/rules/clock';
import { definitionOf } from '../../sim/rules/enemies';
import { fitReward, rewardOf } from '../../sim/rules/rewards';
import { fitToDefinition, paceSpreadOf } from '../../sim/rules/spawn';
import { toughenForRound } from '../../sim/run/headliner';
import { listTwists, weakenUnderstudy } from '../../sim/run/twists';
import type { World } from '../../sim/state/world';

/** Speeds are stored in 32 bits. */
const ROUNDING = 1e-5;

/** Each enemy keeps its share of health. */
export function retuneEntities(world: World): void {
  const { Body, Enemy } = world.components;
  const { act, tick } = world.state;
  const actTicks = act.ticks;
  for (const enemy of world.members.Enemy) {
    const healthShare = Enemy.health[enemy] / Enemy.maxHealth[enemy];
    // An enemy is as strong as the Act was when it arrived, but the Headliner keeps up with Encore.
    const keepsUp = enemy === act.headlinerEntity && !isSoldOut(world);
    act.ticks = keepsUp ? actTicks : Math.max(0, actTicks - (tick - Body.bornTick[enemy]));
    retuneEnemy(world, enemy);
    Enemy.health[enemy] = healthShare * Enemy.maxHealth[enemy];
  }
  act.ticks = actTicks;
  for (const reward of world.members.Interactable) {
    const [x, z] = [Body.x[reward], Body.z[reward]];
    fitReward(world, reward, rewardOf(world, reward), { x, y: world.terrain.heightAt(x, z), z });
  }
  reindex(world);
}

/** Repeats the steps of the enemy's arrival. */
function retuneEnemy(world: World, enemy: number): void {
  const { Body, Enemy } = world.components;
  const { act, setup } = world.state;
  const { id, brain } = definitionOf(world, enemy);
  const savedSpeed = Enemy.speed[enemy];
  fitToDefinition(world, enemy, 1);
  for (const affix of brain ? affixesOf(world, enemy) : []) applyAffix(world, enemy, affix);
  if (world.content.headliners.has(id)) {
    if (isSoldOut(world)) toughenForRound(world, enemy, Math.max(0, act.headlinersArrived - 1));
    const understudy = listTwists(world).find((twist) => twist.type === 'understudy');
    if (understudy && enemy !== act.headlinerEntity) weakenUnderstudy(world, enemy, Enemy.maxHealth[enemy], understudy);
  }

  // An enemy's random pace is not stored apart from its speed, so it keeps any speed that is still within range.
  const meanSpeed = Enemy.speed[enemy];
  const spread = paceSpreadOf(world, enemy);
  const random = createRandom(setup.seed, 'retune', Body.serial[enemy]);
  const isInRange = Math.abs(savedSpeed - meanSpeed) <= meanSpeed * (spread + ROUNDING);
  Enemy.speed[enemy] = isInRange ? savedSpeed : meanSpeed * nextBetween(random, 1 - spread, 1 + spread);
}
