// Gives the entities of a restored world the numbers that today's content would have given them.
import { createRandom, nextBetween } from '../../core/random';
import { affixesOf } from '../../sim/brains/elites';
import { fitToAct } from '../../sim/crowd/spawn';
import { definitionOf } from '../../sim/definition-of';
import { reindex } from '../../sim/ground';
import { rewardOf } from '../../sim/rewards/reward-of';
import { isSoldOut } from '../../sim/run/clock';
import { readPressure } from '../../sim/run/pressure';
import { tierAt } from '../../sim/run/running-order';
import type { World } from '../../sim/world';

/** Speeds are stored in 32 bits. */
const ROUNDING = 1e-5;

/** Each enemy keeps its share of health. */
export function retuneEntities(world: World): void {
  const { Body, Brain, Enemy } = world.components;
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
  for (const enemy of world.members.Brain) Brain.patrolRadius[enemy] = definitionOf(world, enemy).brain!.patrolRadius;
  for (const reward of world.members.Interactable) Body.radius[reward] = rewardOf(world, reward).radius;
  reindex(world);
}

function retuneEnemy(world: World, enemy: number): void {
  const { Body, Enemy } = world.components;
  const { id, brain, radius, speed } = definitionOf(world, enemy);
  const isHeadliner = world.content.headliners.has(id);
  let meanSpeed = speed * (brain ? 1 : readPressure(world).speedMultiplier);
  Body.radius[enemy] = radius;
  fitToAct(world, enemy);
  for (const affix of brain ? affixesOf(world, enemy) : []) {
    Enemy.maxHealth[enemy] = Math.ceil(Enemy.maxHealth[enemy] * affix.healthMultiplier);
    meanSpeed *= affix.speedMultiplier;
  }
  if (isHeadliner) Enemy.maxHealth[enemy] = Math.ceil(Enemy.maxHealth[enemy] * headlinerMultiplier(world, enemy));

  // Its own pace is not stored apart from its speed, so it draws a new one only if today's could not have been its own.
  const spread = isHeadliner ? 0 : world.content.config.crowd.paceSpread;
  if (Math.abs(Enemy.speed[enemy] - meanSpeed) <= meanSpeed * (spread + ROUNDING)) return;
  const random = createRandom(world.state.setup.seed, 'retune', Body.serial[enemy]);
  Enemy.speed[enemy] = meanSpeed * nextBetween(random, 1 - spread, 1 + spread);
}

/** On its health: for a return in Sold Out, and for being the understudy. */
function headlinerMultiplier(world: World, enemy: number): number {
  const { acts, content, state } = world;
  const round = isSoldOut(world) ? Math.floor(Math.max(0, state.act.headlinersArrived - 1) / acts.length) : 0;
  const twists = Array.from({ length: state.setup.tier }, (_, index) => tierAt(content, index + 1).twists).flat();
  const understudy = twists.find((twist) => twist.type === 'understudy');
  const share = enemy === state.act.headlinerEntity ? 1 : (understudy?.healthShare ?? 1);
  return share * (1 + round * content.config['sold-out'].headlinerHealthPerRound);
}
